import { useQuery } from '@tanstack/react-query';
import { eventNames } from 'haven-console/client';

export type NameFinder = (entity: string, id: unknown) => string | undefined;

/** The names of the records that an event holds by their ids. One that is gone or out of reach has none. */
export function useEventNames(eventId: number): NameFinder {
  const { data = [] } = useQuery({
    queryKey: ['systemEvent', 'names', eventId],
    queryFn: async ({ signal }) => (await eventNames(eventId, { signal })).response,
  });
  return (entity, id) => data.find((found) => found.entity === entity && found.id === id)?.name;
}
