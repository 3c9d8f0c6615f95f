import { useQueryClient, type Query } from '@tanstack/react-query';
import { useRef } from 'react';
import { LIST_CHANGED } from '../../../contract/socket';
import type { Feature } from '../../shell/feature';
import { OPENED, useSocketMessage } from '../socket/connection';

/** The kinds of query, after the entity's name in their key, that follow it. An open record is left alone. */
const FOLLOWING = ['getList', 'counts', 'totals'];

const follows = ({ queryKey: [resource, kind] }: Query, entity = resource): boolean =>
  resource === entity && FOLLOWING.includes(String(kind));

function LiveLists(): null {
  const queryClient = useQueryClient();
  const hasOpened = useRef(false);
  const readAgain = (entity?: string): void =>
    void queryClient.invalidateQueries({ predicate: (query) => follows(query, entity) });
  useSocketMessage<{ entity: string }>(LIST_CHANGED, ({ entity }) => readAgain(entity));
  useSocketMessage(OPENED, () => {
    // After a break, what was missed is unknown.
    if (hasOpened.current) readAgain();
    hasOpened.current = true;
  });
  return null;
}

export const live: Feature = { background: [LiveLists] };
