/** SQLite has no booleans: they go in as 0 and 1, and come back by the column's declared type. */
import type { ColumnDefinition } from 'better-sqlite3';
import type { Columns } from './database';

export const bindable = (parameters: readonly unknown[]): unknown[] =>
  parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));

export const booleansAmong = (columns: ColumnDefinition[]): string[] =>
  columns.filter(({ type }) => type?.toLowerCase() === 'boolean').map(({ name }) => name);

export function withBooleans(rows: Columns[], booleans: string[]): Columns[] {
  for (const name of booleans) {
    for (const row of rows) if (row[name] !== null) row[name] = row[name] === 1;
  }
  return rows;
}
