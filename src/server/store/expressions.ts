import { sql, type Expression } from 'kysely';

/** Empty values sort as the smallest on both databases, which is also how the indexes hold them. */
export const inOrder = (value: Expression<unknown>, order: 'ASC' | 'DESC'): Expression<unknown> =>
  order === 'ASC' ? sql`${value} asc nulls first` : sql`${value} desc nulls last`;

/** The driver's error for text or a number that the database cannot hold. */
export const isUnstorableValue = (error: unknown): boolean =>
  /^22[0-9A-Z]{3}$/.test(String((error as { code?: unknown }).code));
