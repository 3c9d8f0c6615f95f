import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { ownChats, type Chat, type ChatMessage } from '../../../generated/client';
import { useCan } from '../../data/rights';
import { session } from '../../data/session';
import { toast } from '../../ui/toast';
import { OPENED, useSocketMessage } from '../socket/connection';
import { arrived, runOutbox } from './outbox';

export function useChats(): UseQueryResult<Chat[]> {
  return useQuery({
    queryKey: ['chat', 'list'],
    queryFn: async ({ signal }) => (await ownChats({ size: 1000 }, { signal })).response.rows,
    enabled: useCan()('chat.read'),
  });
}

/** Keeps chat current on every screen. */
export function ChatListener(): null {
  const queryClient = useQueryClient();
  // A first fetch that is under way may have missed the news, and only cancelling makes it start again.
  const reread = (...part: string[]): void => {
    const filter = { queryKey: ['chat', ...part] };
    void queryClient.cancelQueries(filter).then(() => queryClient.invalidateQueries(filter));
  };
  useEffect(runOutbox, []);
  useSocketMessage(OPENED, () => reread());
  useSocketMessage('UPDATE_CHAT_LIST', () => reread('list'));
  useSocketMessage<{ chatInfo: { senderId: number }; newMessage: ChatMessage }>('UPDATE_CHAT', (update) => {
    const { chatInfo, newMessage } = update;
    arrived.set([...arrived.get(), newMessage]);
    reread('list');
    if (Number(chatInfo.senderId) !== session.get()?.user.id)
      toast('info', `${newMessage.message}\n${newMessage.sender_email}`);
  });
  return null;
}
