import AddIcon from '@mui/icons-material/Add';
import ChatIcon from '@mui/icons-material/ForumOutlined';
import { Alert, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { Chat } from '../../../generated/client';
import { config } from '../../data/config';
import { useCan } from '../../data/rights';
import { t } from '../../i18n';
import { Badge } from '../../ui/Badge';
import { EmptyState, LoadFailure } from '../../ui/EmptyState';
import { Loader } from '../../ui/Loader';
import { PageHeader } from '../../ui/PageHeader';
import { useSignal } from '../../ui/signal';
import { connectNow, isLost } from '../socket/connection';
import './chat.css';
import { Conversation } from './Conversation';
import { useChats } from './live';
import { chatPath, chatTitle, listPath } from './names';
import { NewChatDialog } from './NewChatDialog';

function Unread({ chats }: { chats: Chat[] }): ReactNode {
  const count = chats.reduce((sum, { unread }) => sum + unread, 0);
  if (count === 0) return null;
  return (
    <Badge color="accent">
      <span className="visually-hidden">{t('CHAT.UNREAD')} </span>
      {count}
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

function ChatList({ chats, groups, open }: { chats: Chat[]; groups: boolean; open?: Chat }): ReactNode {
  const ofKind = (isGroup: boolean): Chat[] => chats.filter((chat) => chat.isGroup === isGroup);
  return (
    <section className="chat-list" aria-label={t('CHAT.LIST')}>
      <header>
        {[false, true].map((isGroup) => (
          <Link key={String(isGroup)} to={listPath(isGroup)} aria-current={isGroup === groups}>
            {t(isGroup ? 'CHAT.GROUPS' : 'CHAT.PEOPLE')} <Unread chats={ofKind(isGroup)} />
          </Link>
        ))}
      </header>
      {ofKind(groups).length === 0 && <EmptyState title={t('CHAT.NONE')} hint={t('CHAT.NONE_HINT')} />}
      <ul>
        {ofKind(groups).map((chat) => (
          <li key={chat.id}>
            <Link to={chatPath(chat)} aria-current={chat === open}>
              <strong>{chatTitle(chat)}</strong>
              <Unread chats={[chat]} />
              <small className="muted">{chat.lastMessage?.message ?? t('CHAT.NO_MESSAGES')}</small>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function ChatScreen({ groups }: { groups: boolean }): ReactNode {
  const { chatId } = useParams();
  const { data: chats, error, refetch } = useChats();
  const [isStarting, setStarting] = useState(false);
  const open = chats?.find(({ id }) => String(id) === chatId);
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
      {!chats && (error ? <LoadFailure error={error} retry={refetch} /> : <Loader />)}
      {chats && (
        <div className={open ? 'panel chat open' : 'panel chat'}>
          <ChatList chats={chats} groups={groups} open={open} />
          {open ? (
            <Conversation key={open.id} chat={open} />
          ) : (
            <div className="chat-unchosen">
              <EmptyState icon={<ChatIcon />} title={t(chatId ? 'CHAT.ABSENT' : 'CHAT.CHOOSE')} />
            </div>
          )}
        </div>
      )}
      {isStarting && <NewChatDialog group={groups} onClose={() => setStarting(false)} />}
    </div>
  );
}
