import { fold } from '../../contract/folding';
import { keyOf } from '../../contract/keys';
import { keyColumn, SEARCH_COLUMN, type Derived } from '../../contract/storage';
import type { Columns } from './database';

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(Object(value) as object).flatMap(textsIn);

/**
 * A row's search text and sort keys. Neither database folds every script itself, and they would not agree. The search
 * text has exactly one line for each field, so that a search can also be held to some of them.
 */
export function derivedColumns({ search, lists, keys, measured }: Derived, row: Columns): Columns {
  const lines = search.map((name) => {
    const text = row[name];
    if (typeof text !== 'string') return '';
    return fold(lists.includes(name) ? textsIn(JSON.parse(text)).join(' ') : text);
  });
  const columns: Columns = { [SEARCH_COLUMN]: lines.join('\n') };
  for (const name of keys) {
    const text = row[name];
    columns[keyColumn(name)] = typeof text === 'string' ? keyOf(measured?.[name], text) : null;
  }
  return columns;
}
