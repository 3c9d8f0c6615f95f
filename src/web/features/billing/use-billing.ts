import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ownBilling, type OwnBilling } from '../../../generated/client';
import { useSocketMessage } from '../socket/connection';

/** Read again at each notification, since an invoice and a payment both bring one. */
export function useBilling(): UseQueryResult<OwnBilling> {
  const query = useQuery({
    queryKey: ['billing'],
    queryFn: async ({ signal }) => (await ownBilling({ signal })).response,
  });
  useSocketMessage('UPDATE_NOTIFICATIONS', () => void query.refetch());
  return query;
}
