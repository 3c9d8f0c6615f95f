import { useInfiniteQuery, useQuery, useQueryClient, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { ownNotifications, unreadNotifications, type UserNotification } from 'haven-console/client';
import { OPENED, useSocketMessage } from 'haven-console/web';

const PAGE_SIZE = 100;

export type Notifications = UseInfiniteQueryResult<UserNotification[]>;

/** Another backend's notifications have no read state, and count as read. */
export const isUnread = ({ isRead }: UserNotification): boolean => isRead === false;

export function useNotifications(): { notifications: Notifications; unread: number } {
  const queryClient = useQueryClient();
  const notifications = useInfiniteQuery({
    queryKey: ['notifications', 'list'],
    async queryFn({ pageParam: before, signal }) {
      const { response } = await ownNotifications({ before }, { signal });
      return Array.isArray(response) ? response : [];
    },
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => (page.length === PAGE_SIZE ? page.at(-1)?.id : undefined),
    select: ({ pages }) => pages.flat(),
  });
  const counted = useQuery({
    queryKey: ['notifications', 'unread', notifications.dataUpdatedAt],
    queryFn: async ({ signal }) => (await unreadNotifications({ signal })).response.count,
    enabled: notifications.hasNextPage,
    gcTime: 0,
  });
  // A first fetch that is under way may have missed the news, and only cancelling makes it start again.
  const filter = { queryKey: ['notifications', 'list'] };
  const reread = (): void => void queryClient.cancelQueries(filter).then(() => queryClient.invalidateQueries(filter));
  useSocketMessage('UPDATE_NOTIFICATIONS', reread);
  useSocketMessage(OPENED, reread);
  return { notifications, unread: counted.data ?? notifications.data?.filter(isUnread).length ?? 0 };
}
