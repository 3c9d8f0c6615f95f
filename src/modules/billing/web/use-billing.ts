import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ownBilling, type OwnBilling } from '../../../generated/client';
import { following } from '../../resource/follow';

export const useBilling = (): UseQueryResult<OwnBilling> =>
  useQuery({
    queryKey: ['billing'],
    queryFn: async ({ signal }) => (await ownBilling({ signal })).response,
    meta: following('billing'),
  });
