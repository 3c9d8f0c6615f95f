/** SQLite has no booleans: they go in as 0 and 1, and come back by the column's declared type. */
import type { ColumnDefinition, Database } from 'better-sqlite3';
import { shape } from '../core/shape';
import type { Columns } from './database';

export const bindable = (parameters: readonly unknown[]): unknown[] =>
  parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));

export const numberPragma = (database: Database, pragma: string): number =>
  Number(database.pragma(pragma, { simple: true }));

export type RowMaker = (values: unknown[]) => Columns;

/** The driver gives arrays in half the time that it takes to give objects. */
export function rowMaker(columns: ColumnDefinition[]): RowMaker {
  const names = columns.map(({ name }) => name);
  const isBoolean = columns.map(({ type }) => type?.toLowerCase() === 'boolean');
  const blank = shape(names);
  return (values) => {
    const row = blank();
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (value !== null) row[names[index] as string] = isBoolean[index] ? value === 1 : value;
    }
    return row;
  };
}
