import { sql, type Expression, type SqlBool } from 'kysely';
import type { Store } from './database';

/** The column's JSON list has one of these items. False, and never null, for an empty column. */
export function holdsAnyItem(
  dialect: Store['dialect'],
  column: Expression<unknown>,
  items: unknown[],
): Expression<SqlBool> {
  const wanted = JSON.stringify(items);
  return dialect === 'postgres'
    ? sql<SqlBool>`exists (select 1 from jsonb_array_elements(${column}::jsonb) as "item" ("value")
        where ${wanted}::text::jsonb @> "item"."value")`
    : sql<SqlBool>`exists (select 1 from json_each(${column}) as "item"
        where "item"."value" in (select "value" from json_each(${wanted})))`;
}
