/** Row scope read backwards: from a row to those who reach it. It must agree with `scope.ts`. */
import type { Access } from '../../contract/access';
import type { Entity } from '../../contract/catalog';
import type { App } from '../core/app';
import { untyped, type Columns } from '../store/database';
import type { Actor } from './actor';
import { viaOf } from './scope';

/** Names everyone who reaches a row in one way, as a scope and its key. */
export type Circle = string;

const circle = (scope: Actor['scope'], id: unknown): Circle[] => (id ? [`${scope} ${String(id)}`] : []);

/** For an actor whose scope is not `all`. */
export const circlesOfActor = ({ scope, userId, scopeKeys }: Actor): Circle[] => [
  ...circle('own', userId),
  ...circle(scope, scopeKeys[scope]),
];

const circlesOfAccount = ({ scopes }: Access, account?: Columns): Circle[] => [
  ...circle('own', account?.id),
  ...Object.entries(scopes).flatMap(([name, { field }]) => circle(name, account?.[field])),
];

/** The columns that decide who reaches a row. */
export function placingColumns({ accounts, scopes }: Access, { name, scope = {} }: Entity): string[] {
  const ofAccounts = name === accounts ? Object.values(scopes).map(({ field }) => field) : [];
  return [...new Set(['id', ...Object.values(scope), ...ofAccounts].filter((column) => column !== undefined))];
}

export async function placesOf({ store, catalog }: App, entity: Entity, ids: unknown[]): Promise<Columns[]> {
  if (ids.length === 0) return [];
  const columns = placingColumns(catalog.access, entity);
  return untyped(store.db).selectFrom(entity.name).select(columns).where('id', 'in', ids).execute();
}

const valuesOf = (rows: Columns[], column = ''): unknown[] =>
  [...new Set(rows.map((row) => row[column]))].filter(Boolean);

/** The circles of each row, in the same order. The rows need only their placing columns, and may be gone. */
export async function circlesOfRows(app: App, entity: Entity, rows: Columns[]): Promise<Circle[][]> {
  const { access } = app.catalog;
  const { owner = '', via = '', ...placing } = entity.scope ?? {};
  const isAccount = entity.name === access.accounts;
  const owners = isAccount ? [] : await placesOf(app, app.entity(access.accounts), valuesOf(rows, owner));
  const parent = viaOf(app, entity)?.parent;
  const parents = parent ? await placesOf(app, parent, valuesOf(rows, via)) : [];
  const inherited = parent ? await circlesOfRows(app, parent, parents) : [];
  return rows.map((row) => [
    ...circlesOfAccount(access, isAccount ? row : owners.find(({ id }) => id === row[owner])),
    ...Object.entries(placing).flatMap(([scope, column = '']) => circle(scope, row[column])),
    ...(inherited[parents.findIndex(({ id }) => id === row[via])] ?? []),
  ]);
}
