import type { Entity } from '../../../contract/catalog';
import { sortKey } from '../../../contract/folding';
import { parentTitleOf } from '../../../contract/parent-title';
import { titlesOf } from '../../../contract/translations';
import { shownTitle } from '../record-name';
import type { Shown } from './kind';

const withNotes = (title: string, ...notes: unknown[]): string =>
  notes.some(Boolean) ? `${title} (${notes.filter(Boolean).join(', ')})` : title;

/** A unique value that people know, such as an email address, or else the id. */
function markOf({ fields, title }: Entity, record: Shown): unknown {
  const field = fields.find(
    ({ name, uniqueWithin }) => uniqueWithin?.length === 0 && !title.includes(name) && record[name],
  );
  return field ? record[field.name] : `#${record.id}`;
}

/** Labels records so that no two of `records` read the same. */
export function labellerOf(entity: Entity, records: Shown[]): (record: Shown) => string {
  const plain = (record: Shown): string => withNotes(shownTitle(entity, record), parentTitleOf(entity, record));
  const bearers = new Map<string, Set<number>>();
  for (const record of records)
    bearers.set(plain(record), (bearers.get(plain(record)) ?? new Set<number>()).add(record.id));
  return (record) =>
    (bearers.get(plain(record))?.size ?? 0) > 1
      ? withNotes(shownTitle(entity, record), parentTitleOf(entity, record), markOf(entity, record))
      : plain(record);
}

export const isNamed = (entity: Entity, record: Shown, text: string): boolean =>
  titlesOf(entity, record).some((title) => sortKey(title) === sortKey(text.trim()));

/** The server also finds a text inside other words and fields, so what bears that very name is put first. */
export function bestFirst(entity: Entity, records: Shown[], text: string): Shown[] {
  const key = sortKey(text);
  const rank = (record: Shown): number =>
    isNamed(entity, record, text) ? 0 : sortKey(shownTitle(entity, record)).startsWith(key) ? 1 : 2;
  return text ? [...records].sort((a, b) => rank(a) - rank(b)) : records;
}
