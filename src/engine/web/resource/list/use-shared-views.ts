import { useQuery } from '@tanstack/react-query';
import type { Schemas } from '../../../contract/generated';
import { hasStatus } from '../../data/api-error';
import { api } from '../../data/product';
import { useScreen } from '../screen';

type Listed = Schemas['SharedViews'];

interface SharedViews extends Listed {
  error: unknown;
  refetch(): unknown;
  share(view: Omit<Schemas['SharedView'], 'id'>): Promise<void>;
  unshare(id: number): Promise<void>;
}

const NONE: Listed = { views: [], profiles: [] };

/** The views of the screen's list that belong to profiles. Another backend may have none. */
export function useSharedViews(): SharedViews {
  const { name } = useScreen().entity;
  const { data, error, refetch } = useQuery({
    queryKey: ['sharedViews', name],
    queryFn: ({ signal }) =>
      api.listSharedViews(name, { signal }).then(
        ({ response }) => response,
        (failure: Error) => (hasStatus(failure, 404) ? NONE : Promise.reject(failure)),
      ),
    gcTime: 0,
  });
  // Also after a refusal, which may mean that a colleague was quicker.
  const thenRead = async (change: Promise<unknown>): Promise<void> => void (await change.finally(refetch));
  return {
    ...(data ?? NONE),
    error,
    refetch,
    share: (view) => thenRead(api.shareView(name, view)),
    unshare: (id) => thenRead(api.unshareView(name, id)),
  };
}
