/** The rows that an import has stored but not yet shown. They are one range of ids, which `stagedImport` names. */
import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import type { Columns, Db, Store } from './database';

const staged = (column: string, table: string): string =>
  `(select "${column}" from "stagedImport" where "entity" = '${table}')`;

/**
 * Stands for the table in a FROM, and both databases plan it as the table itself. The range is read by the statement
 * that it hides rows from, so one commit shows them to every server.
 */
export const withoutHiddenRows = (table: string): AliasedRawBuilder<Columns, string> =>
  sql
    .raw<Columns>(
      `(select * from "${table}" where ("id" between ${staged('firstId', table)} and ${staged('hiddenTo', table)}) is not true)`,
    )
    .as(table);

export const hiddenCount = (table: string): RawBuilder<number> =>
  sql`coalesce((select "hiddenRows" from "stagedImport" where "entity" = ${table}), 0)`;

/** Takes `count` ids in a row that no other insert will get, and returns the first. */
export async function reserveIds(db: Db, dialect: Store['dialect'], table: string, count: number): Promise<number> {
  const lastOf = async (query: RawBuilder<{ last: number }>): Promise<number> =>
    Number((await query.execute(db)).rows[0]?.last);
  if (dialect === 'sqlite') {
    await sql`insert into sqlite_sequence select ${table}, 0 where not exists (select 1 from sqlite_sequence where name = ${table})`.execute(
      db,
    );
    return (
      (await lastOf(sql`update sqlite_sequence set seq = seq + ${count} where name = ${table} returning seq as last`)) -
      count +
      1
    );
  }
  // Or an insert could draw an id between the two calls.
  await sql`lock table ${sql.id(table)} in share row exclusive mode`.execute(db);
  const sequence = sql`pg_get_serial_sequence(${`"${table}"`}, 'id')`;
  return (await lastOf(sql`select setval(${sequence}, nextval(${sequence}) + ${count - 1}) as last`)) - count + 1;
}
