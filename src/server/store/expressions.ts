import { sql, type Expression, type SqlBool } from 'kysely';
import { fold } from '../../contract/folding';
import { SEARCH_COLUMN } from '../../contract/storage';

/** Rows of `table` whose text holds `text`, in which `%` and `_` are plain signs. */
export function containsText(table: string, text: string): Expression<SqlBool> {
  const pattern = `%${fold(text).replace(/[\\%_]/g, '\\$&')}%`;
  return sql<SqlBool>`${sql.id(table, SEARCH_COLUMN)} like ${pattern} escape '\\'`;
}

/** Empty values sort as the smallest on both databases, which is also how the indexes hold them. */
export const inOrder = (value: Expression<unknown>, order: 'ASC' | 'DESC'): Expression<unknown> =>
  order === 'ASC' ? sql`${value} asc nulls first` : sql`${value} desc nulls last`;

/** The driver's error for text or a number that the database cannot hold. */
export const isUnstorableValue = (error: unknown): boolean =>
  /^22[0-9A-Z]{3}$/.test(String((error as { code?: unknown }).code));
