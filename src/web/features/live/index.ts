import { useQueryClient, type Query } from '@tanstack/react-query';
import { useRef } from 'react';
import { LIST_CHANGED } from '../../../contract/socket';
import type { Feature } from '../../shell/feature';
import { OPENED, useSocketMessage } from '../socket/connection';

/** Lists, and any other query that asks for it with `meta: { live: true }`. An open record is left alone. */
const follows = ({ queryKey: [resource, kind], meta }: Query, entity?: string): boolean =>
  (kind === 'getList' && (entity === undefined || resource === entity)) ||
  (meta?.live === true && entity !== 'systemEvent');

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
