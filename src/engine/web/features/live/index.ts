import { useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { LIST_CHANGED, type ListChange } from '../../../contract/socket';
import { catchUp } from '../../resource/follow';
import type { Feature } from '../../shell/feature';
import { OPENED, useSocketMessage } from '../socket/connection';

function LiveQueries(): null {
  const queryClient = useQueryClient();
  const hasOpened = useRef(false);
  useSocketMessage<ListChange>(LIST_CHANGED, (change) => catchUp(queryClient, change));
  useSocketMessage(OPENED, () => {
    // After a break, what was missed is unknown.
    if (hasOpened.current) catchUp(queryClient);
    hasOpened.current = true;
  });
  return null;
}

export const live: Feature = { background: [LiveQueries] };
