import { useQueryClient } from '@tanstack/react-query';
import { useCallback } from 'react';

/** Reads again whatever is on screen. One write can change other entities' rows, labels and counts too. */
export function useRefresh(): () => void {
  const queryClient = useQueryClient();
  return useCallback(() => {
    // What is not on screen is dropped, so that an outdated list never flashes up later.
    queryClient.removeQueries({ type: 'inactive' });
    void queryClient.invalidateQueries();
  }, [queryClient]);
}
