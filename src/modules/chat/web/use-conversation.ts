import { useInfiniteQuery } from '@tanstack/react-query';
import { chatMessages, markChatRead, type Chat, type ChatMessage } from 'haven-console/client';
import { useSignal } from 'haven-console/web';
import { useEffect, useSyncExternalStore } from 'react';
import { arrived, outbox, type Waiting } from './outbox';

const PAGE_SIZE = 30;

export interface ConversationState {
  /** Oldest first. Absent until the first page is there. */
  messages?: ChatMessage[];
  waiting: Waiting[];
  error: unknown;
  retry(): unknown;
  loadEarlier?(): unknown;
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** The stored pages and what has arrived since, merged by id, so that nothing shows twice. */
export function useConversation({ id: chatId, unread }: Chat): ConversationState {
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['chat', 'messages', chatId],
    queryFn: async ({ pageParam: before, signal }) =>
      (await chatMessages(chatId, { before, size: PAGE_SIZE }, { signal })).response,
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ rows, count }) => (count > rows.length ? rows.at(-1)?.id : undefined),
    gcTime: 0,
  });
  const stored = data?.pages.flatMap(({ rows }) => rows) ?? [];
  const fresh = useSignal(arrived).filter((one) => one.chatId === chatId && one.id > (stored.at(-1)?.id ?? 0));
  const messages = [...new Map([...stored, ...fresh].map((one) => [one.id, one])).values()].sort((a, b) => a.id - b.id);
  const waiting = useSignal(outbox).filter(
    (one) => one.chatId === chatId && !messages.some(({ clientKey }) => clientKey === one.clientKey),
  );

  const isSeen = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  const messageId = data && messages.at(-1)?.id;
  useEffect(() => {
    // If this fails, the messages merely stay unread.
    if (isSeen && unread > 0 && messageId) markChatRead(chatId, { messageId }).catch(() => undefined);
  }, [chatId, isSeen, unread, messageId]);

  return {
    messages: data && messages,
    waiting,
    error,
    retry: refetch,
    loadEarlier: hasNextPage ? () => fetchNextPage() : undefined,
  };
}
