import { sql, type AliasedExpression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Entity } from '../../contract/catalog';
import { allows } from '../../contract/permissions';
import { isImportable } from '../../contract/sheet/columns';
import { demand } from '../access/actor';
import { scopeCondition, viaOf, type Condition } from '../access/scope';
import { forbidden, notFound } from '../core/failure';
import type { Reader } from '../core/work';
import { chunks, untyped, type Columns, type Db } from '../store/database';
import { held } from '../store/guards';
import { withoutHiddenRows } from '../store/hidden-rows';
import { notHidden } from '../tasks/hidden';
import { publishedCondition } from './drafts';
import { loadLinks } from './links';
import { columnFields, linkFields, type Row } from './rows';
import { rulesOf } from './rules';

export type RowQuery<Found = object> = SelectQueryBuilder<Record<string, Columns>, string, Found>;

/** The rules' restrictions. A row that is reached `via` another is under that one's as well. */
function restrictionsOn(reader: Reader, entity: Entity): Condition[] {
  const own = rulesOf(reader.app, entity).flatMap((rules) => rules.restrict?.(reader) ?? []);
  const via = viaOf(reader.app, entity);
  const inherited = via
    ? [...restrictionsOn(reader, via.parent), publishedCondition(reader, via.parent) ?? []].flat()
    : [];
  if (!via || inherited.length === 0) return own;
  const parents = meeting(everyRow(reader.db, via.parent), inherited).select('id');
  return [...own, sql<SqlBool>`(${via.column} is null or ${via.column} in ${parents})`];
}

const meeting = (rows: RowQuery, conditions: (Condition | undefined)[]): RowQuery =>
  conditions.reduce<RowQuery>((query, condition) => (condition ? query.where(condition) : query), rows);

const scoped = (reader: Reader, entity: Entity, further: Condition | undefined): RowQuery =>
  meeting(everyRow(reader.db, entity), [scopeCondition(reader, entity), ...restrictionsOn(reader, entity), further]);

/** The rows within the actor's scope, even those that a task hides. Nothing that it finds may be shown to a caller. */
export const inScope = (reader: Reader, entity: Entity): RowQuery =>
  scoped(reader, entity, publishedCondition(reader, entity));

/** The rows within the actor's scope, less hidden drafts. For when the permission in question is not the one to read. */
export const reachable = (reader: Reader, entity: Entity): RowQuery =>
  meeting(inScope(reader, entity), [notHidden(reader, entity)]);

/** The same with every draft, to learn whose a row is. Nothing that it finds may be shown to a caller. */
export const withDrafts = (reader: Reader, entity: Entity): RowQuery =>
  scoped(reader, entity, notHidden(reader, entity));

/** Everybody's rows, but for those that a task is still bringing or taking away. */
export const settledRows = (reader: Pick<Reader, 'app' | 'db' | 'taskId'>, entity: Entity): RowQuery =>
  meeting(everyRow(reader.db, entity), [notHidden(reader, entity)]);

/** Everybody's rows, but for the drafts that the actor may not see. */
export const withoutDrafts = (reader: Reader, entity: Entity): RowQuery =>
  meeting(everyRow(reader.db, entity), [publishedCondition(reader, entity)]);

/** Demands the module's action, unless these rows are the actor's own and the entity has `ownerEdits`. */
export async function demandOn(
  reader: Reader,
  entity: Entity,
  action: 'read' | 'update',
  ids: number[],
): Promise<void> {
  const { actor, db } = reader;
  if (allows(actor, `${entity.module}.${action}`)) return;
  const owner = entity.ownerEdits && entity.scope?.owner;
  const owned = owner && (await existingIds(everyRow(db, entity).where(owner, '=', actor.userId), ids));
  if (!owned || ids.some((id) => !owned.has(id))) throw forbidden();
}

/** The one read path: every list, count, search and export starts here. */
export function readable(reader: Reader, entity: Entity): RowQuery {
  demand(reader.actor, `${entity.module}.read`);
  return reachable(reader, entity);
}

const sources = new WeakMap<Entity, unknown>();

/** For the server's own needs. Nothing that it finds may be shown to a caller. An import's hidden rows are not among them. */
export function everyRow(db: Db, entity: Entity): RowQuery {
  if (!sources.has(entity)) sources.set(entity, isImportable(entity) ? withoutHiddenRows(entity.name) : entity.name);
  return untyped(db).selectFrom(sources.get(entity) as string);
}

const columnLists = new WeakMap<Entity, unknown>();

/** Selects all of the entity's fields, as one piece of SQL that is not built again for each query. */
export function withColumns(entity: Entity, query: RowQuery): RowQuery<Row> {
  // The empty columns keep a place in each row for what `loadLinks` finds.
  const list = (): unknown =>
    sql.raw(
      [
        ...columnFields(entity).map(({ name }) => `"${name}"`),
        ...linkFields(entity).map(({ name }) => `null as "${name}"`),
      ].join(', '),
    );
  if (!columnLists.has(entity)) columnLists.set(entity, list());
  return query.select(columnLists.get(entity) as AliasedExpression<unknown, string>) as RowQuery<Row>;
}

type Source = Pick<Reader, 'app' | 'db'>;

/** Opens the sealed values of rows that were selected `withColumns`, and adds their links. */
export function completeRows({ app, db }: Source, entity: Entity, rows: Row[]): Promise<Row[]> {
  const seal = app.seals.of(entity.name);
  for (const row of rows) seal.open(row);
  return loadLinks(db, entity, rows);
}

/** In a write, the rows stay as they were read until it commits. */
export async function fetchRows(from: Source, entity: Entity, query: RowQuery): Promise<Row[]> {
  return completeRows(from, entity, await held(from.db, withColumns(entity, query)).execute());
}

export async function rowsById(
  from: Source,
  entity: Entity,
  among: RowQuery,
  ids: Iterable<number>,
): Promise<Map<number, Row>> {
  const found = new Map<number, Row>();
  for (const chunk of chunks([...new Set(ids)], 1000)) {
    for (const row of await fetchRows(from, entity, among.where('id', 'in', chunk))) found.set(row.id, row);
  }
  return found;
}

export async function existingIds(among: RowQuery, ids: Iterable<number>): Promise<Set<number>> {
  const found = new Set<number>();
  for (const chunk of chunks([...new Set(ids)], 1000)) {
    for (const { id } of await among.select('id').where('id', 'in', chunk).execute()) found.add(id as number);
  }
  return found;
}

/** A row out of reach is as absent as one that never was. */
export async function findRow(
  reader: Reader,
  entity: Entity,
  id: number,
  among = readable(reader, entity),
): Promise<Row> {
  const [row] = await fetchRows(reader, entity, among.where('id', '=', id));
  if (!row) throw notFound();
  return row;
}

export async function countRows(query: RowQuery): Promise<number> {
  const { count } = await query.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  return count;
}
