/** Row scope read backwards: from a row to those who reach it. It must agree with `scope.ts`. */
import type { Entity } from '../../contract/catalog';
import { untyped, type Columns, type Db } from '../store/database';
import type { Actor } from './actor';
import { viaOf } from './scope';

/** Names everyone who reaches a row in one way, such as `client 3`. */
export type Circle = string;

const circle = (scope: Actor['scope'], id: unknown): Circle[] => (id ? [`${scope} ${String(id)}`] : []);

/** For an actor whose scope is not `all`. */
export const circlesOfActor = ({ scope, userId, clientId }: Actor): Circle[] => [
  ...circle('own', userId),
  ...(scope === 'assigned' ? circle(scope, userId) : []),
  ...(scope === 'client' ? circle(scope, clientId) : []),
];

const circlesOfUser = (user?: Columns): Circle[] => [
  ...circle('own', user?.id),
  ...circle('assigned', user?.therapistId),
  ...circle('client', user?.clientId),
];

/** The columns that decide who reaches a row. */
export function placingColumns({ name, scope }: Entity): string[] {
  const columns = ['id', scope?.owner, scope?.client, scope?.via, name === 'user' && 'therapistId'];
  return [...new Set(columns.filter((column) => typeof column === 'string'))];
}

export async function placesOf(db: Db, entity: Entity, ids: unknown[]): Promise<Columns[]> {
  if (ids.length === 0) return [];
  return untyped(db).selectFrom(entity.name).select(placingColumns(entity)).where('id', 'in', ids).execute();
}

const valuesOf = (rows: Columns[], column = ''): unknown[] =>
  [...new Set(rows.map((row) => row[column]))].filter(Boolean);

/** The circles of each row, in the same order. The rows need only their placing columns, and may be gone. */
export async function circlesOfRows(db: Db, entity: Entity, rows: Columns[]): Promise<Circle[][]> {
  const { owner = '', client = '', via = '' } = entity.scope ?? {};
  const ownerIds = entity.name === 'user' ? [] : valuesOf(rows, owner);
  const people = untyped(db).selectFrom('user').select(['id', 'therapistId', 'clientId']);
  const owners = ownerIds.length > 0 ? await people.where('id', 'in', ownerIds).execute() : [];
  const parent = viaOf(entity)?.parent;
  const parents = parent ? await placesOf(db, parent, valuesOf(rows, via)) : [];
  const inherited = parent ? await circlesOfRows(db, parent, parents) : [];
  return rows.map((row) => [
    ...circlesOfUser(entity.name === 'user' ? row : owners.find(({ id }) => id === row[owner])),
    ...circle('client', row[client]),
    ...(inherited[parents.findIndex(({ id }) => id === row[via])] ?? []),
  ]);
}
