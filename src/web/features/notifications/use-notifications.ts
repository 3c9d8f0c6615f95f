import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ownNotifications, type UserNotification } from '../../../generated/client';
import { OPENED, useSocketMessage } from '../socket/connection';

export type Notifications = UseQueryResult<UserNotification[]>;

/** Another backend's notifications have no read state, and count as read. */
export const isUnread = ({ isRead }: UserNotification): boolean => isRead === false;

export function useNotifications(): Notifications {
  const query = useQuery({
    queryKey: ['notifications'],
    queryFn: async ({ signal }) => (await ownNotifications({ signal })).response,
  });
  useSocketMessage('UPDATE_NOTIFICATIONS', () => void query.refetch());
  useSocketMessage(OPENED, () => void query.refetch());
  return query;
}
