/** Which queries are read again when the server says that an entity's rows have changed. */
import type { Query, QueryClient } from '@tanstack/react-query';
import type { ListChange } from '../../contract/socket';
import { hasStatus } from '../data/api-error';
import { catalog } from '../data/catalog';
import { fetchCount } from '../data/lists';
import type { Shown } from './kinds/kind';

/** For a query's `meta`: it is read again whenever rows of one of these entities change. */
export const following = (...entities: string[]): { follows: string[] } => ({ follows: entities });

/** The queries that follow unasked, by what comes after the entity's name in their key. */
const FOLLOWING = ['getList', 'getOne', 'counts', 'totals', 'trash', 'history'];

/** A row shows the names of those it refers to, and may be within reach through them. */
function withReferenced(name: string): string[] {
  const fields = catalog.entities[name]?.fields ?? [];
  return [name, ...fields.flatMap(({ reference, implied }) => (reference && !implied ? reference.entity : []))];
}

/** For the `meta` of a query whose data is one record of this entity. */
export const followingRecord = (entity: string): { follows: string[]; recordOf: string } => ({
  ...following(...withReferenced(entity)),
  recordOf: entity,
});

function followedBy({ queryKey: [resource, kind], meta }: Query): string[] {
  if (meta?.follows) return meta.follows as string[];
  return FOLLOWING.includes(String(kind)) ? withReferenced(String(resource)) : [];
}

/** Opening a profile or a sensitive record is an event. So a count, which is none, first tells whether it is still as shown. */
async function isAsShown({ meta, state }: Query): Promise<boolean> {
  const entity = catalog.entities[String(meta?.recordOf)];
  const record = state.data as Shown | undefined;
  if (!entity || !record || !(entity.sensitive || entity.name === catalog.access.accounts)) return false;
  return (await fetchCount(entity, { id: [record.id], updatedAt_lte: record.updatedAt }).catch(() => 0)) > 0;
}

async function readAgain(queryClient: QueryClient, query: Query): Promise<void> {
  if (await isAsShown(query)) return;
  await queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true });
  // The cache keeps the last answer beside an error, but what is erased or out of reach must leave the screen.
  if ([403, 404].some((status) => hasStatus(query.state.error, status))) query.setState({ data: undefined });
}

function isConcerned(query: Query, change: ListChange | undefined): boolean {
  const followed = followedBy(query);
  if (!change) return followed.length > 0;
  const shownId = query.meta?.recordOf === change.entity ? (query.state.data as Shown | undefined)?.id : undefined;
  return followed.includes(change.entity) && (shownId === undefined || (change.ids?.includes(shownId) ?? true));
}

/** Without a change, whatever follows any entity is read again. */
export function catchUp(queryClient: QueryClient, change?: ListChange): void {
  for (const query of queryClient.getQueryCache().getAll())
    if (isConcerned(query, change)) void readAgain(queryClient, query);
}
