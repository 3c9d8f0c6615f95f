/** Rows of tables that are no entities, such as messages, which the database deletes along with what they refer to. */
import { sql, type RawBuilder } from 'kysely';
import { splitTableName } from '../../contract/storage';
import { StoredSchema } from '../../contract/stored-schema';
import { perApp, type App } from '../core/app';
import type { Reader, Work } from '../core/work';
import { untyped } from '../store/database';

/** They have no rules and leave no events, so this many cost about as much as one row of an entity. */
export const PLAIN_PER_ROW = 10;

interface Dependent {
  table: string;
  column: string;
  target: string;
}

const allDependents = perApp(({ migrations }): Dependent[] => {
  const schema = new StoredSchema();
  for (const { steps } of migrations) for (const step of steps) schema.apply(step);
  const tables = [...schema.tables].filter(([name]) => splitTableName(name)[1] === undefined);
  return tables.flatMap(([table, { columns }]) =>
    Object.entries(columns).flatMap(([column, { references, onDelete }]) =>
      references && onDelete === 'cascade' ? [{ table, column, target: references }] : [],
    ),
  );
});

/** A query for the ids in each such table. Those that depend on others come first. */
function dependentsOf(
  app: App,
  target: string,
  ids: RawBuilder<unknown>,
  above: string[] = [],
): { table: string; ids: RawBuilder<unknown> }[] {
  if (above.includes(target)) return [];
  return allDependents(app)
    .filter((dependent) => dependent.target === target)
    .flatMap(({ table, column }) => {
      const own = sql`select "id" from ${sql.id(table)} where ${sql.id(column)} in (${ids})`;
      return [...dependentsOf(app, table, own, [...above, target]), { table, ids: own }];
    });
}

const listOf = (ids: number[]): RawBuilder<unknown> => sql.raw(ids.map(Number).join());

/** Counts in one statement, and no further than `limit`. */
export async function countPlain({ app, db }: Reader, table: string, ids: number[], limit: number): Promise<number> {
  const parts = dependentsOf(app, table, listOf(ids)).map((dependent) => dependent.ids);
  if (parts.length === 0) return 0;
  const found = sql`${sql.join(parts, sql` union all `)} limit ${sql.lit(limit)}`;
  const { rows } = await sql<{ count: number }>`select count(*) as "count" from (${found}) as "found"`.execute(db);
  return rows[0]?.count ?? 0;
}

/** Deletes up to `limit` of them, and says how many. */
export async function deletePlain({ app, db }: Work, table: string, ids: number[], limit: number): Promise<number> {
  let deleted = 0;
  for (const dependent of dependentsOf(app, table, listOf(ids))) {
    if (deleted >= limit) break;
    const some = sql`(${dependent.ids} limit ${sql.lit(limit - deleted)})`;
    const gone = await untyped(db).deleteFrom(dependent.table).where('id', 'in', some).executeTakeFirstOrThrow();
    deleted += Number(gone.numDeletedRows);
  }
  return deleted;
}
