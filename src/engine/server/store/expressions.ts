import { sql, type Expression, type SqlBool } from 'kysely';
import type { Store } from './database';

/** Empty values sort as the smallest on both databases, which is also how the indexes hold them. */
export const inOrder = (value: Expression<unknown>, order: 'ASC' | 'DESC'): Expression<unknown> =>
  order === 'ASC' ? sql`${value} asc nulls first` : sql`${value} desc nulls last`;

/** IN for a subquery that finds few ids. PostgreSQL may expect many, and then walk the whole table in id order. */
export const amongFew = (
  dialect: Store['dialect'],
  id: Expression<unknown>,
  ids: Expression<unknown>,
): Expression<SqlBool> =>
  dialect === 'postgres' ? sql<SqlBool>`${id} = any(array${ids})` : sql<SqlBool>`${id} in ${ids}`;

/** IN for any number of ids, which travel as one value. */
export const amongIds = (dialect: Store['dialect'], id: Expression<unknown>, ids: number[]): Expression<SqlBool> =>
  dialect === 'postgres'
    ? sql<SqlBool>`${id} in (select unnest(cast(${`{${ids.join()}}`} as bigint[])))`
    : sql<SqlBool>`${id} in (select "value" from json_each(${JSON.stringify(ids)}))`;

/** The driver's error for text or a number that the database cannot hold. */
export const isUnstorableValue = (error: unknown): boolean =>
  /^22[0-9A-Z]{3}$/.test(String((error as { code?: unknown }).code));
