import BackIcon from '@mui/icons-material/ArrowBack';
import AddPersonIcon from '@mui/icons-material/PersonAddAltOutlined';
import { Button, IconButton, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { leaveChat, type Chat, type ChatMessage } from 'haven-console/client';
import {
  confirm,
  formatMinute,
  hasStatus,
  Loader,
  LoadFailure,
  session,
  t,
  useAction,
  useCan,
} from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { AddMembersDialog } from './AddMembersDialog';
import { Composer } from './Composer';
import { draftIn } from './draft';
import { chatTitle, listPath, nameOf } from './names';
import { discard, type Waiting } from './outbox';
import { reread } from './queries';
import { useConversation } from './use-conversation';

function Bubble({ message }: { message: ChatMessage }): ReactNode {
  const isOwn = message.senderId === session.get()?.user.id;
  return (
    <div className={isOwn ? 'bubble own' : 'bubble'}>
      <p>{message.message}</p>
      <small>
        {!isOwn && `${message.senderName} · `}
        {formatMinute(message.createdAt)}
      </small>
    </div>
  );
}

export function WaitingBubble({ waiting: { message, refusal, clientKey } }: { waiting: Waiting }): ReactNode {
  return (
    <div className="bubble own waiting">
      <p>{message}</p>
      <small>{refusal ? t('CHAT.REFUSED', { reason: refusal }) : t('CHAT.WAITING')}</small>
      {refusal && (
        <Button size="small" onClick={() => discard(clientKey)}>
          {t('ACTION.REMOVE')}
        </Button>
      )}
    </div>
  );
}

function Heading({ chat }: { chat: Chat }): ReactNode {
  const [navigate, queryClient] = [useNavigate(), useQueryClient()];
  const [isAdding, setAdding] = useState(false);
  const mayAdd = useCan()('chat.create') && chat.isGroup;
  const leave = useAction(async () => {
    const question = { title: t('CHAT.LEAVE_TITLE'), name: chatTitle(chat), body: t('CHAT.LEAVE_BODY'), danger: true };
    if (!(await confirm(question))) return;
    await leaveChat(chat.id).catch((error: unknown) => {
      // Left already, in another tab or by a call whose answer was lost.
      if (!hasStatus(error, 404)) throw error;
    });
    draftIn(chat.id).write(undefined);
    await navigate(listPath(true));
    await reread(queryClient, 'list');
  });
  return (
    <header>
      <IconButton className="back" component={Link} to={listPath(chat.isGroup)} aria-label={t('ACTION.GO_BACK')}>
        <BackIcon />
      </IconButton>
      <div>
        <Typography variant="h2">{chatTitle(chat)}</Typography>
        {chat.isGroup && <small className="muted">{chat.members.map(nameOf).join(', ')}</small>}
      </div>
      {mayAdd && (
        <IconButton aria-label={t('CHAT.ADD_MEMBERS')} title={t('CHAT.ADD_MEMBERS')} onClick={() => setAdding(true)}>
          <AddPersonIcon fontSize="small" />
        </IconButton>
      )}
      {isAdding && <AddMembersDialog chat={chat} onClose={() => setAdding(false)} />}
      {chat.isGroup && (
        <Button disabled={leave.isPending} onClick={() => void leave.run()}>
          {t('CHAT.LEAVE')}
        </Button>
      )}
    </header>
  );
}

export function Conversation({ chat }: { chat: Chat }): ReactNode {
  const { messages, waiting, error, retry, loadEarlier } = useConversation(chat);
  const hasComposer = useCan()('chat.create');
  return (
    <section className="conversation" aria-label={chatTitle(chat)}>
      <Heading chat={chat} />
      <div className="messages" role="log" tabIndex={0} aria-label={t('CHAT.MESSAGES')}>
        <div>
          {!messages && (error ? <LoadFailure error={error} retry={retry} /> : <Loader />)}
          {loadEarlier && <Button onClick={() => void loadEarlier()}>{t('CHAT.EARLIER')}</Button>}
          {messages?.map((message) => (
            <Bubble key={message.id} message={message} />
          ))}
          {waiting.map((one) => (
            <WaitingBubble key={one.clientKey} waiting={one} />
          ))}
        </div>
      </div>
      {hasComposer && <Composer chatId={chat.id} mayWrite={chat.mayWrite !== false} />}
    </section>
  );
}
