import { sql } from 'kysely';
import { chunks, type Columns, type Db } from './database';

/** Sets the same text columns of many rows, each given with its id, in few statements. */
export async function updateTexts(db: Db, table: string, rows: Columns[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).filter((name) => name !== 'id');
  // Both databases call the columns of VALUES column1, column2 and so on.
  const assignments = columns.map((name, index) => sql`${sql.id(name)} = ${sql.id('fresh', `column${index + 2}`)}`);
  for (const some of chunks(rows, 200)) {
    const values = some.map((row) => sql`(cast(${row.id} as bigint), ${sql.join(columns.map((name) => row[name]))})`);
    await sql`update ${sql.id(table)} set ${sql.join(assignments)} from (values ${sql.join(values)}) as "fresh"
      where ${sql.id(table, 'id')} = "fresh"."column1"`.execute(db);
  }
}
