import AddIcon from '@mui/icons-material/Add';
import ChatIcon from '@mui/icons-material/ForumOutlined';
import { Alert, Button } from '@mui/material';
import {
  Badge,
  config,
  connectNow,
  EmptyState,
  isLost,
  Loader,
  LoadFailure,
  PageHeader,
  t,
  useCan,
  useSignal,
} from 'haven-console/web';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { MAX_UNREAD } from '../contract/unread';
import { Conversation, WaitingBubble } from './Conversation';
import { NewChatDialog } from './NewChatDialog';
import { draftIn } from './draft';
import { chatPath, chatTitle, listPath } from './names';
import { arrived, outbox } from './outbox';
import { useChat, useChats, useUnread } from './queries';
import './chat.css';

function Unread({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Badge color="accent">
      <span className="visually-hidden">{t('CHAT.UNREAD')} </span>
      {count < MAX_UNREAD ? count : `${MAX_UNREAD - 1}+`}
    </Badge>
  );
}

function Offline(): ReactNode {
  if (!useSignal(isLost)) return null;
  const action = config.SOCKET_URL && (
    <Button size="small" color="inherit" onClick={connectNow}>
      {t('SOCKET.RECONNECT')}
    </Button>
  );
  return (
    <Alert severity="warning" action={action} sx={{ mb: 2 }}>
      {t(config.SOCKET_URL ? 'CHAT.OFFLINE' : 'SOCKET.NO_URL')}
    </Alert>
  );
}

function ChatList({ groups, openId }: { groups: boolean; openId?: number }): ReactNode {
  const { data: chats, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useChats(groups);
  const unread = useUnread();
  return (
    <section className="chat-list" aria-label={t('CHAT.LIST')}>
      <header>
        {[false, true].map((isGroup) => (
          <Link key={String(isGroup)} to={listPath(isGroup)} aria-current={isGroup === groups}>
            {t(isGroup ? 'CHAT.GROUPS' : 'CHAT.PEOPLE')} <Unread count={isGroup ? unread.groups : unread.people} />
          </Link>
        ))}
      </header>
      {!chats && (error ? <LoadFailure error={error} retry={refetch} /> : <Loader />)}
      {chats?.length === 0 && <EmptyState title={t('CHAT.NONE')} hint={t('CHAT.NONE_HINT')} />}
      <ul>
        {chats?.map((chat) => (
          <li key={chat.id}>
            <Link to={chatPath(chat)} aria-current={chat.id === openId}>
              <strong>{chatTitle(chat)}</strong>
              <Unread count={chat.unread} />
              <small className="muted">{chat.lastMessage?.message ?? t('CHAT.NO_MESSAGES')}</small>
            </Link>
          </li>
        ))}
      </ul>
      {hasNextPage && (
        <Button fullWidth disabled={isFetchingNextPage} onClick={() => void fetchNextPage()}>
          {t('CHAT.MORE')}
        </Button>
      )}
    </section>
  );
}

/** What was written for a chat that is gone stays in sight until its writer leaves or removes it. */
function Absent({ chatId, groups }: { chatId: number; groups: boolean }): ReactNode {
  const [draft] = useState(() => draftIn(chatId).read()?.text);
  const unsent = useSignal(outbox).filter((one) => one.chatId === chatId);
  useEffect(() => {
    draftIn(chatId).write(undefined);
    arrived.set(arrived.get().filter((one) => one.chatId !== chatId));
  }, [chatId]);
  return (
    <div className="chat-unchosen">
      <EmptyState icon={<ChatIcon />} title={t('CHAT.ABSENT')} hint={draft && t('CHAT.REFUSED', { reason: draft })}>
        <Button component={Link} to={listPath(groups)}>
          {t('ACTION.GO_BACK')}
        </Button>
      </EmptyState>
      {unsent.map((one) => (
        <WaitingBubble key={one.clientKey} waiting={one} />
      ))}
    </div>
  );
}

function OpenChat({ chatId, groups }: { chatId?: number; groups: boolean }): ReactNode {
  const { data: chat, error, refetch } = useChat(chatId);
  if (chat) return <Conversation chat={chat} />;
  if (chat === null) return <Absent chatId={chatId as number} groups={groups} />;
  return (
    <div className="chat-unchosen">
      {chatId === undefined && <EmptyState icon={<ChatIcon />} title={t('CHAT.CHOOSE')} />}
      {chatId !== undefined && (error ? <LoadFailure error={error} retry={refetch} /> : <Loader />)}
    </div>
  );
}

export default function ChatScreen({ groups }: { groups: boolean }): ReactNode {
  const { chatId } = useParams();
  const openId = chatId === undefined ? undefined : Number(chatId) || 0;
  const [isStarting, setStarting] = useState(false);
  return (
    <div className="chat-screen">
      <PageHeader title={t(groups ? 'CHAT.GROUP_TITLE' : 'CHAT.TITLE')}>
        {useCan()('chat.create') && (
          <Button variant="contained" startIcon={<AddIcon />} onClick={() => setStarting(true)}>
            {t(groups ? 'CHAT.NEW_GROUP' : 'CHAT.NEW')}
          </Button>
        )}
      </PageHeader>
      <Offline />
      <div className={chatId ? 'panel chat open' : 'panel chat'}>
        <ChatList groups={groups} openId={openId} />
        <OpenChat key={openId} chatId={openId} groups={groups} />
      </div>
      {isStarting && <NewChatDialog group={groups} onClose={() => setStarting(false)} />}
    </div>
  );
}
