/** The database cannot look into a sealed value, so rows are read, opened and judged here. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Entity } from '../../contract/catalog';
import type { Condition } from '../access/scope';
import { Failure } from '../core/failure';
import type { Reader } from '../core/work';
import { chunks, untyped } from '../store/database';
import { amongIds } from '../store/expressions';
import type { RowQuery } from './read';
import type { Row } from './rows';

/** Up to this many are read by one query. */
const FEW_ROWS = 4000;
const ROWS_PER_QUERY = 1000;

/** Opening them takes a few milliseconds, after which other requests have their turn. */
const ROWS_PER_TURN = 250;

async function* pagesOf({ app, db }: Reader, entity: Entity, among: RowQuery, names: string[]): AsyncIterable<Row[]> {
  const read = async (query: RowQuery): Promise<Row[]> =>
    (db === app.store.db ? await app.store.slowly(query.compile()) : await query.execute()) as Row[];
  const first = await read(among.select(names).limit(sql.lit(FEW_ROWS + 1)));
  if (first.length <= FEW_ROWS) return yield first;
  const ids = (await read(among.select('id'))).map(({ id }) => id);
  const table = untyped(db).selectFrom(entity.name).select(names);
  for (const some of chunks(ids, ROWS_PER_QUERY))
    yield (await table.where(hasId({ app }, entity, some)).execute()) as Row[];
}

/** Shows `visit` these columns of every row, opened, in no order. It holds up no other request, and ends if the caller leaves. */
export async function scanRows(
  reader: Reader,
  entity: Entity,
  among: RowQuery,
  columns: string[],
  visit: (row: Row) => void,
): Promise<void> {
  const seal = reader.app.seals.of(entity.name);
  for await (const page of pagesOf(reader, entity, among, [...new Set(['id', ...columns])])) {
    for (const rows of chunks(page, ROWS_PER_TURN)) {
      if (reader.hasLeft?.()) throw new Failure(499, 'REQUEST_ABANDONED');
      for (const row of rows) visit(seal.open(row));
      await nextTurn();
    }
  }
}

export const hasId = ({ app }: Pick<Reader, 'app'>, entity: Entity, ids: number[]): Condition =>
  amongIds(app.store.dialect, sql.id(entity.name, 'id'), ids);

/** For each test, the ids of the rows that pass it. */
export async function idsPassing(
  reader: Reader,
  entity: Entity,
  among: RowQuery,
  columns: string[],
  tests: ((row: Row) => boolean)[],
): Promise<number[][]> {
  const found = tests.map((): number[] => []);
  await scanRows(reader, entity, among, columns, (row) => {
    for (const [index, passes] of tests.entries()) if (passes(row)) found[index]?.push(row.id);
  });
  return found;
}
