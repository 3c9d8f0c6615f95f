import { useQueryClient } from '@tanstack/react-query';
import type { ChatMessage } from 'haven-console/client';
import { OPENED, session, toast, useSocketMessage } from 'haven-console/web';
import { useEffect } from 'react';
import { arrived, runOutbox } from './outbox';
import { refreshChat, reread } from './queries';

/** Keeps chat current on every screen. */
export function ChatListener(): null {
  const queryClient = useQueryClient();
  /** What had arrived is then among the stored messages, unless it was erased. */
  const rereadAll = async (): Promise<void> => {
    const earlier = new Set(arrived.get());
    await reread(queryClient);
    arrived.set(arrived.get().filter((message) => !earlier.has(message)));
  };
  useEffect(runOutbox, []);
  useSocketMessage(OPENED, () => void rereadAll());
  useSocketMessage<{ chatId?: number } | undefined>(
    'UPDATE_CHAT_LIST',
    (update) => void (update?.chatId ? refreshChat(queryClient, update.chatId) : rereadAll()),
  );
  useSocketMessage<{ chatInfo: { senderId: number }; newMessage: ChatMessage }>('UPDATE_CHAT', (update) => {
    const { chatInfo, newMessage } = update;
    arrived.set([...arrived.get(), newMessage]);
    void refreshChat(queryClient, newMessage.chatId);
    if (Number(chatInfo.senderId) !== session.get()?.user.id)
      toast('info', `${newMessage.message}\n${newMessage.sender_email}`);
  });
  return null;
}
