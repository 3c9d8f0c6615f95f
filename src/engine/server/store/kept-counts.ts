/** Each entity's number of rows, kept by triggers: counting walks a whole index, and a trigger sees every writer. */
import { sql } from 'kysely';
import { untyped, type Db, type Store } from './database';
import { hiddenCount } from './hidden-rows';
import { prepared } from './prepared';

const TABLE = 'create table if not exists "kept__counts" ("name" text primary key, "rows" bigint)';

/** A count is the sum of its parts. A writer takes a part that no other holds, or adds one, so none ever waits here. */
const POSTGRES_FUNCTION = `create or replace function keep_count() returns trigger language plpgsql as $$
  declare change bigint; free bigint; begin
  if tg_op = 'TRUNCATE' then update "kept__counts" set "rows" = 0 where "name" = tg_table_name; return null; end if;
  select count(*) * tg_argv[0]::int into change from changed;
  if change = 0 then return null; end if;
  select "part" into free from "kept__counts" where "name" = tg_table_name limit 1 for update skip locked;
  if found then update "kept__counts" set "rows" = "rows" + change where "name" = tg_table_name and "part" = free;
  else insert into "kept__counts" ("name", "rows") values (tg_table_name, change);
  end if; return null; end $$`;

const IN_PARTS = `alter table "kept__counts" drop constraint "kept__counts_pkey",
  add column "part" bigint generated always as identity, add primary key ("name", "part")`;

/** Before any migration on PostgreSQL. The table is in none of them, and was first made with one row for each count. */
export async function keepCountsInParts(db: Db): Promise<void> {
  const column = sql`select from pg_attribute where attrelid = to_regclass('kept__counts') and attname = 'part'`;
  if ((await column.execute(db)).rows.length > 0) return;
  for (const statement of [TABLE, IN_PARTS, POSTGRES_FUNCTION]) await sql.raw(statement).execute(db);
}

export function keepCount(dialect: Store['dialect'], table: string): string[] {
  const triggers = {
    sqlite: Object.entries({ insert: '+', delete: '-' }).map(
      ([event, sign]) =>
        `create trigger "${table}__count_${event}" after ${event} on "${table}" begin update "kept__counts" set "rows" = "rows" ${sign} 1 where "name" = '${table}'; end`,
    ),
    postgres: [
      `create trigger count_insert after insert on "${table}" referencing new table as changed execute function keep_count('1')`,
      `create trigger count_delete after delete on "${table}" referencing old table as changed execute function keep_count('-1')`,
      `create trigger count_truncate after truncate on "${table}" execute function keep_count()`,
    ],
  };
  return [TABLE, `insert into "kept__counts" select '${table}', count(*) from "${table}"`, ...triggers[dialect]];
}

/** Takes away what `keepCount` made. */
export function stopCounting(dialect: Store['dialect'], table: string): string[] {
  const triggers = {
    sqlite: ['insert', 'delete'].map((event) => `drop trigger if exists "${table}__count_${event}"`),
    postgres: ['insert', 'delete', 'truncate'].map((event) => `drop trigger if exists count_${event} on "${table}"`),
  };
  return [...triggers[dialect], ...forgetCount(table)];
}

export const forgetCount = (table: string): string[] => [TABLE, `delete from "kept__counts" where "name" = '${table}'`];

const countOf = prepared((db, table: string) =>
  untyped(db)
    .selectFrom('kept__counts')
    .select(sql<number>`sum("rows") - ${hiddenCount(table)}`.as('rows'))
    .where('name', '=', table),
);

export const keptCount = async (db: Db, table: string): Promise<number> =>
  Number((await countOf(db, table))[0]?.rows ?? 0);
