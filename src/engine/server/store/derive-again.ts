import { sql } from 'kysely';
import { keyColumn, SEARCH_COLUMN, type Derived } from '../../contract/storage';
import { untyped, type Db } from './database';
import { derivedColumns } from './derived';

const ROWS_AT_ONCE = 200;

/** Brings a table's search text and sort keys up to date with its fields. It writes only the rows that differ. */
export async function deriveAgain(db: Db, table: string, derived: Derived): Promise<void> {
  const columns = [SEARCH_COLUMN, ...derived.keys.map(keyColumn)];
  const page = untyped(db)
    .selectFrom(table)
    .select([...new Set(['id', ...derived.search, ...derived.keys, ...columns])])
    .orderBy('id')
    .limit(ROWS_AT_ONCE);
  // Both databases call the columns of VALUES column1, column2 and so on.
  const assignments = columns.map((name, index) => sql`${sql.id(name)} = ${sql.id('fresh', `column${index + 2}`)}`);
  for (let after = 0; ;) {
    const rows = await page.where('id', '>', after).execute();
    if (rows.length === 0) return;
    after = rows.at(-1)?.id as number;
    const changed = rows.flatMap((row) => {
      const fresh = derivedColumns(derived, row);
      if (columns.every((name) => fresh[name] === row[name])) return [];
      return sql`(cast(${row.id} as bigint), ${sql.join(columns.map((name) => fresh[name]))})`;
    });
    if (changed.length === 0) continue;
    await sql`update ${sql.id(table)} set ${sql.join(assignments)} from (values ${sql.join(changed)}) as "fresh"
      where ${sql.id(table, 'id')} = "fresh"."column1"`.execute(db);
  }
}
