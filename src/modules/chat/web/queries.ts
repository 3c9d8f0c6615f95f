import {
  useInfiniteQuery,
  useQuery,
  type InfiniteData,
  type QueryClient,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { ownChat, ownChats, unreadChatMessages, type Chat } from 'haven-console/client';
import { hasStatus, useCan } from 'haven-console/web';

const PAGE_SIZE = 50;

interface Page {
  rows: Chat[];
  count: number;
}

/** A chat that moves up shifts the later pages, so one may come twice. */
const inOrder = ({ pages }: InfiniteData<Page>): Chat[] =>
  [...new Map(pages.flatMap(({ rows }) => rows).map((chat) => [chat.id, chat])).values()].sort(
    (a, b) => b.usedAt.localeCompare(a.usedAt) || b.id - a.id,
  );

export const useChats = (isGroup: boolean): UseInfiniteQueryResult<Chat[]> =>
  useInfiniteQuery({
    queryKey: ['chat', 'list', isGroup],
    async queryFn({ pageParam: page, signal }) {
      const parameters = { page, size: PAGE_SIZE, isGroup };
      return (await ownChats(parameters, { signal })).response;
    },
    initialPageParam: 1,
    getNextPageParam: ({ count }, _pages, page) => (count > page * PAGE_SIZE ? page + 1 : undefined),
    select: inOrder,
    gcTime: 0,
  });

/** Null once the chat is gone, or no longer this account's. */
async function fetchChat(id: number, signal?: AbortSignal): Promise<Chat | null> {
  try {
    return (await ownChat(id, { signal })).response;
  } catch (error) {
    if (hasStatus(error, 404) || hasStatus(error, 400)) return null;
    throw error;
  }
}

export const useChat = (id: number | undefined): UseQueryResult<Chat | null> =>
  useQuery({
    queryKey: ['chat', 'one', id],
    queryFn: ({ signal }) => fetchChat(id as number, signal),
    enabled: id !== undefined,
    gcTime: 0,
  });

export function useUnread(): { people: number; groups: number } {
  const { data } = useQuery({
    queryKey: ['chat', 'unread'],
    queryFn: async ({ signal }) => (await unreadChatMessages({ signal })).response,
    enabled: useCan()('chat.read'),
  });
  return data ?? { people: 0, groups: 0 };
}

/** A first fetch that is under way may have missed the news, and only cancelling makes it start again. */
export async function reread(queryClient: QueryClient, ...part: unknown[]): Promise<void> {
  const filter = { queryKey: ['chat', ...part] };
  await queryClient.cancelQueries(filter);
  await queryClient.invalidateQueries(filter);
}

const withChat = (list: InfiniteData<Page>, chat: Chat): InfiniteData<Page> => ({
  ...list,
  pages: list.pages.map(({ rows, count }, index) => ({
    count,
    rows: [...(index === 0 ? [chat] : []), ...rows.filter(({ id }) => id !== chat.id)],
  })),
});

const latestRefresh = new Map<number, symbol>();

/** Reads one chat again and puts it in its place, so that a message never costs the whole list. */
export async function refreshChat(queryClient: QueryClient, id: number): Promise<void> {
  void reread(queryClient, 'unread');
  if (queryClient.getQueriesData({ queryKey: ['chat', 'list'] }).length === 0) return;
  const turn = Symbol();
  latestRefresh.set(id, turn);
  const chat = await fetchChat(id).catch(() => undefined);
  if (latestRefresh.get(id) !== turn) return;
  latestRefresh.delete(id);
  if (!chat) return void (await Promise.all([reread(queryClient, 'one', id), reread(queryClient, 'list')]));
  await queryClient.cancelQueries({ queryKey: ['chat', 'one', id] });
  queryClient.setQueriesData({ queryKey: ['chat', 'one', id] }, chat);
  const queryKey = ['chat', 'list', chat.isGroup];
  if (queryClient.isFetching({ queryKey })) await reread(queryClient, 'list', chat.isGroup);
  else queryClient.setQueryData<InfiniteData<Page>>(queryKey, (list) => list && withChat(list, chat));
}
