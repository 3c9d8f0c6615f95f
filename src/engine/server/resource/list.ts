import { sql, type Compilable, type Expression, type SqlBool } from 'kysely';
import { findField, type Entity, type Field, type Language, type Sort } from '../../contract/catalog';
import type { Condition } from '../access/scope';
import type { Reader } from '../core/work';
import type { Db } from '../store/database';
import { inOrder } from '../store/expressions';
import { keptCount } from '../store/kept-counts';
import { keepPlan } from '../store/kept-plans';
import { filterConditions } from './filter-conditions';
import { comparedIn } from './languages';
import type { ListQuery } from './list-query';
import { completeRows, everyRow, reachable, readable, rowsById, withColumns, type RowQuery } from './read';
import type { Row } from './rows';
import { sealedOrder } from './sealed-order';
import { nameCondition, searchCondition } from './search';

/** The readable rows that pass the query's filters and search. */
export async function matching(
  reader: Reader,
  entity: Entity,
  { filters, search, inName }: Pick<ListQuery, 'filters' | 'search' | 'inName'>,
): Promise<RowQuery> {
  let filtered = readable(reader, entity);
  for (const condition of await filterConditions(reader, entity, filters)) filtered = filtered.where(condition);
  return search
    ? filtered.where(await (inName ? nameCondition : searchCondition)(reader, entity, search, filtered))
    : filtered;
}

const sortField = (entity: Entity, sort: Sort): Field => findField(entity, sort.field) as Field;

/** The value by which `sorted` orders its rows. */
export function sortValue(entity: Entity, sort: Sort, language?: Language): Expression<unknown> {
  const field = sortField(entity, sort);
  return field.reference ? sql.id('target__title') : comparedIn(language, entity, field);
}

/** A reference sorts by the title that people see, and a title out of reach counts as empty. */
function withTargetTitle(reader: Reader, entity: Entity, query: RowQuery, { name, reference }: Field): RowQuery {
  if (!reference) return query;
  const target = reader.app.entity(reference.entity);
  const title = comparedIn(reader.language, target, findField(target, target.title[0] ?? 'id') as Field);
  const titles = reachable(reader, target).select(['id as target__id', sql`${title}`.as('target__title')]);
  return query.leftJoin(titles.as('target'), 'target.target__id', `${entity.name}.${name}`);
}

export function sorted(reader: Reader, entity: Entity, query: RowQuery, sort: Sort): RowQuery {
  const byField =
    sort.field === 'id'
      ? query
      : withTargetTitle(reader, entity, query, sortField(entity, sort)).orderBy(
          inOrder(sortValue(entity, sort, reader.language), sort.order),
        );
  return byField.orderBy('id', sort.order === 'ASC' ? 'asc' : 'desc');
}

/** A query on a table of more rows than this could hold other requests up for milliseconds. */
const FEW_ROWS = 3000;

/** Skipping more rows than this is done on an index alone, before any row is fetched. */
const FEW_SKIPPED = 1000;

type Window = Pick<ListQuery, 'offset' | 'size' | 'sort'>;

/** Rows are skipped from whichever end is nearer, so the last page costs no more than the first. */
function nearerWindow({ offset, size, sort }: ListQuery, count: number): Window {
  const after = Math.max(0, count - offset - size);
  if (after >= offset) return { offset, size, sort };
  return {
    offset: after,
    size: count - offset - after,
    sort: { field: sort.field, order: sort.order === 'ASC' ? 'DESC' : 'ASC' },
  };
}

/** Where no id is missing, as among events, the first id of any page can be worked out and no row need be skipped. */
async function edgeOf(db: Db, entity: Entity, { offset, sort }: Window, total: number): Promise<Condition | undefined> {
  const end = async (pick: 'min' | 'max'): Promise<number> =>
    Number(
      (
        await everyRow(db, entity)
          .select(({ fn }) => fn[pick]('id').as('id'))
          .executeTakeFirstOrThrow()
      ).id,
    );
  const [first, last] = [await end('min'), await end('max')];
  if (last - first + 1 !== total) return undefined;
  return sort.order === 'ASC' ? sql<SqlBool>`"id" >= ${first + offset}` : sql<SqlBool>`"id" <= ${last - offset}`;
}

export async function listRows(
  reader: Reader,
  entity: Entity,
  query: ListQuery,
): Promise<{ rows: Row[]; count: number }> {
  const { db, app } = reader;
  const matches = await matching(reader, entity, query);
  const ordered = query.size > 0 ? await sealedOrder(reader, entity, matches, query.sort) : undefined;
  if (ordered) {
    const ids = ordered.slice(query.offset, query.offset + query.size);
    const rows = await rowsById(reader, entity, readable(reader, entity), ids);
    return { rows: ids.flatMap((id) => rows.get(id) ?? []), count: ordered.length };
  }
  const isEveryRow = !matches.toOperationNode().where;
  const isFiltered = query.filters.length > 0 || Boolean(query.search);
  // Only SQLite needs the table's size to choose where a query runs.
  const total = isEveryRow || app.store.dialect === 'sqlite' ? await keptCount(db, entity.name) : Infinity;
  async function run<Found>(built: Compilable<Found>, isQuick: boolean): Promise<Found[]> {
    const compiled = isFiltered || query.offset > 0 ? built.compile() : keepPlan(built.compile());
    return isQuick || total <= FEW_ROWS || db !== app.store.db
      ? (await db.executeQuery(compiled)).rows
      : app.store.slowly(compiled);
  }

  async function rowsIn(asked: Window): Promise<Row[]> {
    const isInIdOrder = isEveryRow && asked.sort.field === 'id';
    const edge = isInIdOrder && asked.offset > FEW_SKIPPED ? await edgeOf(db, entity, asked, total) : undefined;
    const { offset, size, sort } = edge ? { ...asked, offset: 0 } : asked;
    // SQLite plans a statement again each time that its limit is bound.
    const window = sorted(reader, entity, edge ? matches.where(edge) : matches, sort)
      .limit(sql.lit(size))
      .offset(offset || sql.lit(0));
    const page =
      offset <= FEW_SKIPPED
        ? window
        : sorted(reader, entity, everyRow(db, entity).where('id', 'in', window.select('id')), sort);
    const rows = await run(withColumns(entity, page), isInIdOrder && offset <= FEW_SKIPPED);
    return completeRows(reader, entity, sort === query.sort ? rows : rows.reverse());
  }

  // A first page that is not full is its own count, which spares a rare search its second run.
  const first = query.offset === 0 && query.size > 0 ? await rowsIn(query) : undefined;
  if (first && first.length < query.size) return { rows: first, count: first.length };
  const counting = (): Compilable<{ count: number }> => matches.select(sql<number>`count(*)`.as('count'));
  const count = isEveryRow ? total : ((await run(counting(), false))[0]?.count ?? 0);
  const hasRows = query.size > 0 && query.offset < count;
  return { rows: first ?? (hasRows ? await rowsIn(nearerWindow(query, count)) : []), count };
}
