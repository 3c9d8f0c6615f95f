import { useQuery } from '@tanstack/react-query';
import { eventSubjects } from 'haven-console/client';

/** Two people can have one name, so the id is a part of it. It is all that is left of somebody who was erased. */
export const subjectLabel = (id: number, name?: string): string => (name ? `${name} #${id}` : `#${id}`);

export function useSubjectName(id: number | undefined): string | undefined {
  return useQuery({
    queryKey: ['systemEvent', 'subject', id],
    queryFn: async ({ signal }) => (await eventSubjects({ id }, { signal })).response,
    enabled: Number.isSafeInteger(id),
  }).data?.[0]?.name;
}
