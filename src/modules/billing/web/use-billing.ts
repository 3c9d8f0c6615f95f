import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ownBilling, type OwnBilling } from 'haven-console/client';
import { following } from 'haven-console/web';

export const useBilling = (): UseQueryResult<OwnBilling> =>
  useQuery({
    queryKey: ['billing'],
    queryFn: async ({ signal }) => (await ownBilling({ signal })).response,
    meta: following('billing'),
  });
