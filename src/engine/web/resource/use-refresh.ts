import { useQueryClient } from '@tanstack/react-query';
import { useCallback } from 'react';
import { signal } from '../ui/signal';

/** The cache tells its components a moment after a query has ended. */
const DRAWING_MS = 100;

/** True while the screen catches up with a change that was made here. */
export const isRefreshing = signal(false);

/** Reads again whatever is on screen. One write can change other entities' rows, labels and counts too. */
export function useRefresh(): () => void {
  const queryClient = useQueryClient();
  return useCallback(() => {
    // What is not on screen is dropped, so that an outdated list never flashes up later.
    queryClient.removeQueries({ type: 'inactive', predicate: ({ meta }) => !meta?.lasting });
    isRefreshing.set(true);
    void queryClient.invalidateQueries().finally(() => setTimeout(() => isRefreshing.set(false), DRAWING_MS));
  }, [queryClient]);
}
