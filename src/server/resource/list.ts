import { sql, type Compilable, type Expression, type SqlBool } from 'kysely';
import { findField, type Entity, type Field, type Sort } from '../../contract/catalog';
import { sortKey } from '../../contract/folding';
import { comparedColumn, joinTable } from '../../contract/storage';
import { entityNamed } from '../../contract/entities';
import type { Reader } from '../core/work';
import { inOrder } from '../store/expressions';
import { keptCount } from '../store/kept-counts';
import { containsText } from '../store/text-index';
import { loadLinks } from './links';
import type { Filter, ListQuery } from './list-query';
import { everyRow, reachable, readable, withColumns, type RowQuery } from './read';
import type { Row } from './rows';

function filterCondition(entity: Entity, { field, operator, values, through }: Filter): Expression<SqlBool> {
  const column = comparedColumn(field);
  const compared = sql.join(column === field.name ? values : values.map((value) => sortKey(String(value))));
  if (through)
    return sql<SqlBool>`${sql.id(entity.name, 'id')} in (select "targetId" from ${sql.id(through)} where "ownerId" in (${compared}))`;
  if (field.kind !== 'references')
    return sql<SqlBool>`${sql.id(entity.name, column)} ${sql.raw(operator)} (${compared})`;
  const links = sql.id(joinTable(entity.name, field.name));
  return sql<SqlBool>`${sql.id(entity.name, 'id')} in (select "ownerId" from ${links} where "targetId" in (${compared}))`;
}

/** The readable rows that pass the query's filters and search. */
export function matching(
  reader: Reader,
  entity: Entity,
  { filters, search }: Pick<ListQuery, 'filters' | 'search'>,
): RowQuery {
  const filtered = filters.reduce(
    (query, filter) => query.where(filterCondition(entity, filter)),
    readable(reader, entity),
  );
  return search ? filtered.where(containsText(reader.app.store.dialect, entity, search)) : filtered;
}

/** A reference sorts by the title that people see, and a title out of reach counts as empty. */
export function sortValue(reader: Reader, entity: Entity, field: Field): Expression<unknown> {
  const target = field.reference && entityNamed(field.reference.entity);
  const title = target && findField(target, target.title[0] ?? 'id');
  if (!target || !title) return sql.id(entity.name, comparedColumn(field));
  const titles = reachable(reader, target).select(['id', sql.id(comparedColumn(title)).as('title')]);
  return sql`(select "title" from ${titles} as "target" where "target"."id" = ${sql.id(entity.name, field.name)})`;
}

export function sorted(reader: Reader, entity: Entity, query: RowQuery, sort: Sort): RowQuery {
  const field = findField(entity, sort.field) as Field;
  const byField = field.name === 'id' ? query : query.orderBy(inOrder(sortValue(reader, entity, field), sort.order));
  return byField.orderBy('id', sort.order === 'ASC' ? 'asc' : 'desc');
}

/** A query on a table of more rows than this could hold other requests up for milliseconds. */
const FEW_ROWS = 3000;

/** Skipping more rows than this is done on an index alone, before any row is fetched. */
const FEW_SKIPPED = 1000;

/** Rows are skipped from whichever end is nearer, so the last page costs no more than the first. */
function nearerWindow({ offset, size, sort }: ListQuery, count: number): Pick<ListQuery, 'offset' | 'size' | 'sort'> {
  const after = Math.max(0, count - offset - size);
  if (after >= offset) return { offset, size, sort };
  return {
    offset: after,
    size: count - offset - after,
    sort: { field: sort.field, order: sort.order === 'ASC' ? 'DESC' : 'ASC' },
  };
}

export async function listRows(
  reader: Reader,
  entity: Entity,
  query: ListQuery,
): Promise<{ rows: Row[]; count: number }> {
  const { db, app } = reader;
  const matches = matching(reader, entity, query);
  const isEveryRow = !matches.toOperationNode().where;
  const total = await keptCount(db, entity.name);
  const run = async <Found>(built: Compilable<Found>, isQuick: boolean): Promise<Found[]> =>
    isQuick || total <= FEW_ROWS || db !== app.store.db
      ? (await db.executeQuery(built.compile())).rows
      : app.store.slowly(built.compile());

  const counting = matches.select(({ fn }) => fn.countAll<number>().as('count'));
  const count = isEveryRow ? total : ((await run(counting, false))[0]?.count ?? 0);
  if (query.offset >= count) return { rows: [], count };

  const { offset, size, sort } = nearerWindow(query, count);
  const window = sorted(reader, entity, matches, sort).limit(size).offset(offset);
  const page =
    offset <= FEW_SKIPPED
      ? window
      : sorted(reader, entity, everyRow(db, entity).where('id', 'in', window.select('id')), sort);
  const isQuick = isEveryRow && sort.field === 'id' && offset <= FEW_SKIPPED;
  const rows = await run(withColumns(entity, page), isQuick);
  return { rows: await loadLinks(db, entity, sort === query.sort ? rows : rows.reverse()), count };
}
