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

/** Another backend may leave it out. */
const usedAt = (chat: Partial<Chat>): string => chat.usedAt ?? chat.lastMessage?.createdAt ?? chat.createdAt ?? '';

/** The bundled server says which record is absent. Any other 404 is for a call that the backend lacks. */
const lacksCall = (error: unknown): boolean => hasStatus(error, 404) && error.message !== 'ENTITY_DOES_NOT_EXIST';

/** For a backend that offers only the list. */
async function allChats(signal?: AbortSignal): Promise<Chat[]> {
  const chats = new Map<number, Chat>();
  for (let page = 1; ; page++) {
    const known = chats.size;
    const { rows, count } = (await ownChats({ page, size: 1000 }, { signal })).response;
    for (const chat of rows) chats.set(chat.id, chat);
    if (chats.size === known || chats.size >= count) return [...chats.values()];
  }
}

/** A chat that moves up shifts the later pages, so one may come twice. */
const inOrder = ({ pages }: InfiniteData<Page>): Chat[] =>
  [...new Map(pages.flatMap(({ rows }) => rows).map((chat) => [chat.id, chat])).values()].sort(
    (a, b) => usedAt(b).localeCompare(usedAt(a)) || b.id - a.id,
  );

export const useChats = (isGroup: boolean): UseInfiniteQueryResult<Chat[]> =>
  useInfiniteQuery({
    queryKey: ['chat', 'list', isGroup],
    async queryFn({ pageParam: page, signal }) {
      const parameters = { page, size: PAGE_SIZE, isGroup };
      const { rows, count } = (await ownChats(parameters, { signal })).response;
      return { rows: rows.filter((chat) => chat.isGroup === isGroup), count };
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
    if (lacksCall(error)) return (await allChats(signal)).find((chat) => chat.id === id) ?? null;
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

type Unread = Record<'people' | 'groups', number>;

async function fetchUnread(signal: AbortSignal): Promise<Unread> {
  try {
    return (await unreadChatMessages({ signal })).response;
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    const sums = { people: 0, groups: 0 };
    for (const { isGroup, unread } of await allChats(signal)) sums[isGroup ? 'groups' : 'people'] += unread;
    return sums;
  }
}

export function useUnread(): Unread {
  const { data } = useQuery({
    queryKey: ['chat', 'unread'],
    queryFn: ({ signal }) => fetchUnread(signal),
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
