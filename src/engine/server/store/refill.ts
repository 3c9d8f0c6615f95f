/** What filling a new database with the rows of another needs, beyond INSERT. */
import { sql } from 'kysely';
import type { Db, Store } from './database';

/** Rows then arrive in any order. SQLite's foreign keys wait for the commit already. */
export async function deferChecks(db: Db, dialect: Store['dialect']): Promise<void> {
  if (dialect === 'postgres') await sql`set constraints all deferred`.execute(db);
}

/** The table's next id will be above `lastId`, so that none is ever used twice. */
export async function continueIds(db: Db, dialect: Store['dialect'], table: string, lastId: number): Promise<void> {
  if (lastId === 0) return;
  if (dialect === 'postgres') {
    await sql`select setval(pg_get_serial_sequence(${`"${table}"`}, 'id'), ${lastId})`.execute(db);
    return;
  }
  await sql`delete from sqlite_sequence where "name" = ${table}`.execute(db);
  await sql`insert into sqlite_sequence ("name", "seq") values (${table}, cast(${lastId} as integer))`.execute(db);
}
