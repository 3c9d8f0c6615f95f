import { fold, sortKey } from '../../contract/folding';
import { keyColumn, SEARCH_COLUMN, type Derived } from '../../contract/storage';
import type { Columns } from './database';

/** A row's search text and sort keys. Neither database folds every script itself, and they would not agree. */
export function derivedColumns({ search, lists, keys }: Derived, row: Columns): Columns {
  const texts = search.flatMap((name) => {
    const text = row[name];
    if (typeof text !== 'string') return [];
    return lists.includes(name) ? (JSON.parse(text) as string[]) : [text];
  });
  const columns: Columns = { [SEARCH_COLUMN]: fold(texts.join('\n')) };
  for (const name of keys) {
    const text = row[name];
    columns[keyColumn(name)] = typeof text === 'string' ? sortKey(text) : null;
  }
  return columns;
}
