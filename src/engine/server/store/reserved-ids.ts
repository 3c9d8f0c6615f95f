import { sql } from 'kysely';
import type { Db, Store } from './database';

/** The next ids of a table, rising, for rows that this write inserts next. */
export async function reserveIds(db: Db, dialect: Store['dialect'], table: string, count: number): Promise<number[]> {
  if (count === 0) return [];
  if (dialect === 'postgres') {
    const next = sql<{ id: number }>`select nextval(pg_get_serial_sequence(${`"${table}"`}, 'id')) as "id"
      from generate_series(1, cast(${count} as integer)) order by 1`;
    return (await next.execute(db)).rows.map(({ id }) => id);
  }
  // SQLite has one writer, and moves the sequence on as the rows are inserted.
  const { rows } = await sql<{ seq: number }>`select "seq" from sqlite_sequence where "name" = ${table}`.execute(db);
  return Array.from({ length: count }, (_, index) => (rows[0]?.seq ?? 0) + index + 1);
}
