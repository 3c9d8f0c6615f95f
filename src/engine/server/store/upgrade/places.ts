/** Reads and writes all values of one field, a page at a time. */
import { sql } from 'kysely';
import type { ColumnType } from '../../../contract/kinds/kind';
import { chunks, insertAll, untyped, type Columns, type Db, type Store } from '../database';
import { castTo } from '../statements';

/** Where a field's values are: in a column of its table, or in a table of links. */
export type Place = { column: string } | { links: string };

/** A new field has one value for all rows. */
export type Source = Place | { constant: unknown };

export interface Cell {
  id: number;
  value: unknown;
}

const PAGE_ROWS = 500;

/** Each row's value, with the row's further `columns`. */
export async function* pagesOf(
  db: Db,
  table: string,
  source: Source,
  columns: string[] = [],
): AsyncIterable<(Cell & { row: Columns })[]> {
  const selected = [...new Set(['id', ...columns, ...('column' in source ? [source.column] : [])])];
  const page = untyped(db).selectFrom(table).select(selected).orderBy('id').limit(PAGE_ROWS);
  for (let after = 0; ;) {
    const rows = await page.where('id', '>', after).execute();
    if (rows.length === 0) return;
    const last = rows.at(-1)?.id as number;
    const lists = new Map(rows.map(({ id }) => [id, [] as unknown[]]));
    if ('links' in source) {
      const links = untyped(db).selectFrom(source.links).select(['ownerId', 'targetId']).orderBy('id');
      const found = await links.where('ownerId', '>', after).where('ownerId', '<=', last).execute();
      for (const { ownerId, targetId } of found) lists.get(ownerId)?.push(targetId);
    }
    const valueOf = (row: Columns): unknown =>
      'constant' in source ? source.constant : 'links' in source ? lists.get(row.id) : row[source.column];
    yield rows.map((row) => ({ id: row.id as number, value: valueOf(row), row }));
    after = last;
  }
}

export async function writeCells(
  { db, dialect }: { db: Db; dialect: Store['dialect'] },
  table: string,
  place: Place,
  type: ColumnType,
  cells: Cell[],
): Promise<void> {
  for (const page of chunks(cells)) {
    if ('links' in place) {
      const ids = page.map(({ id }) => id);
      await untyped(db).deleteFrom(place.links).where('ownerId', 'in', ids).execute();
      const links = page.flatMap(({ id, value }) =>
        ((value ?? []) as number[]).map((targetId) => ({ ownerId: id, targetId })),
      );
      await insertAll(db, place.links, links);
      continue;
    }
    const rows = page.map(({ id, value }) => sql`(cast(${id} as bigint), ${castTo(dialect, type, value)})`);
    // Both databases call the columns of VALUES column1 and column2.
    await sql`update ${sql.id(table)} set ${sql.id(place.column)} = "new__cells"."column2"
      from (values ${sql.join(rows)}) as "new__cells" where ${sql.id(table, 'id')} = "new__cells"."column1"`.execute(
      db,
    );
  }
}
