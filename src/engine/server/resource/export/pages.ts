import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type SqlBool } from 'kysely';
import type { Entity } from '../../../contract/catalog';
import type { Reader } from '../../core/work';
import { chunks, type Columns } from '../../store/database';
import { matching, sorted, sortValue } from '../list';
import type { ListQuery } from '../list-query';
import { present } from '../present';
import { readable, rowsById } from '../read';
import { exportRecorder } from '../readings';
import { sealedOrder } from '../sealed-order';

export type Selection = Pick<ListQuery, 'filters' | 'search' | 'sort'>;

/** Many ids to a query, since each may have to sort the whole table; few rows at a time, to keep memory flat. */
const IDS_PER_QUERY = 20_000;
const ROWS_PER_PAGE = 200;

/** The other keys are let go at once, or they would be kept for as long as their rows take to send. */
const idsAndLast = (found: Columns[]): { ids: number[]; last?: Columns } => ({
  ids: found.map(({ id }) => id as number),
  last: found.at(-1),
});

/** Each query starts after the last key of the one before, so rows that come or go meanwhile shift nothing. */
export async function* matchingIds(reader: Reader, entity: Entity, selection: Selection): AsyncIterable<number[]> {
  const { sort } = selection;
  const unsorted = await matching(reader, entity, selection);
  const ordered = await sealedOrder(reader, entity, unsorted, sort);
  if (ordered) return yield* chunks(ordered, ROWS_PER_PAGE);
  const matches = sorted(reader, entity, unsorted, sort);
  const key = sortValue(entity, sort);
  const beyond = sql.raw(sort.order === 'ASC' ? '>' : '<');
  // Nothing compares with an empty key, so those rows are a stretch of their own.
  const stretches = sort.field === 'id' ? ['all'] : sort.order === 'ASC' ? ['empty', 'filled'] : ['filled', 'empty'];
  for (const stretch of stretches) {
    const within = stretch === 'all' ? matches : matches.where(key, stretch === 'empty' ? 'is' : 'is not', null);
    const first = within.select(['id', sql`${key}`.as('key')]).limit(IDS_PER_QUERY);
    for (let query = first; ;) {
      const { ids, last } = idsAndLast(await reader.app.store.slowly(query.compile()));
      yield* chunks(ids, ROWS_PER_PAGE);
      if (!last || ids.length < IDS_PER_QUERY) break;
      query = first.where(
        stretch === 'filled'
          ? sql<SqlBool>`(${key}, "id") ${beyond} (${last.key}, ${last.id})`
          : sql<SqlBool>`"id" ${beyond} ${last.id}`,
      );
    }
  }
}

/** The records of a list, as the API shows them and in its order, a page at a time. */
export async function* recordPages(reader: Reader, entity: Entity, selection: Selection): AsyncIterable<Columns[]> {
  const recordSubjects = exportRecorder(reader, entity);
  for await (const ids of matchingIds(reader, entity, selection)) {
    const rows = await rowsById(reader, entity, readable(reader, entity), ids);
    await recordSubjects([...rows.values()]);
    yield present(
      reader,
      entity,
      ids.flatMap((id) => rows.get(id) ?? []),
    );
    // SQLite answers without ever letting another request in.
    await nextTurn();
  }
}

export async function countMatching(reader: Reader, entity: Entity, selection: Selection): Promise<number> {
  const matches = await matching(reader, entity, selection);
  const counting = matches.select(({ fn }) => fn.countAll<number>().as('count'));
  return (await reader.app.store.slowly(counting.compile()))[0]?.count ?? 0;
}
