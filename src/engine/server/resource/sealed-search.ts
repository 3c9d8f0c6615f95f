import type { Entity } from '../../contract/catalog';
import { SEARCH_COLUMN } from '../../contract/storage';
import type { Reader } from '../core/work';
import type { RowQuery } from './read';
import type { Row } from './rows';
import { idsPassing } from './sealed-scan';

/** For each set of spellings, the rows whose sealed search text holds one of them: anywhere, or in one of these `lines`. */
export function holdersOf(
  reader: Reader,
  entity: Entity,
  among: RowQuery,
  spellings: string[][],
  lines?: number[],
): Promise<number[][]> {
  const textOf = (row: Row): string => {
    const text = (row[SEARCH_COLUMN] ?? '') as string;
    return lines
      ? text
          .split('\n')
          .filter((_, line) => lines.includes(line))
          .join('\n')
      : text;
  };
  const tests = spellings.map((words) => (row: Row) => words.some((word) => textOf(row).includes(word)));
  return idsPassing(reader, entity, among, [SEARCH_COLUMN], tests);
}
