/** Sorting by a sealed field, or by a reference whose title is one. It gives the order that the database would. */
import { findField, type Entity, type Field, type Sort } from '../../contract/catalog';
import { keyOf } from '../../contract/keys';
import { comparedColumn } from '../../contract/storage';
import { translationOf } from '../../contract/translations';
import type { Reader } from '../core/work';
import { reachable, type RowQuery } from './read';
import { scanRows } from './sealed-scan';

/** Both databases compare the bytes of UTF-8, and JavaScript does not. */
const inByteOrder = (text: string): string => Buffer.from(text).toString('latin1');

/** Each row's key, by its id. */
async function keysOf(
  reader: Reader,
  entity: Entity,
  field: Field,
  among: RowQuery,
): Promise<Map<number, string | null>> {
  const shown = translationOf(entity, field.name, reader.language)?.name ?? field.name;
  const isKeyed = comparedColumn(field) !== field.name;
  const keys = new Map<number, string | null>();
  await scanRows(reader, entity, among, [shown, field.name], (row) => {
    const text = (row[shown] ?? row[field.name]) as string | null;
    keys.set(row.id, text === null ? null : inByteOrder(isKeyed ? keyOf(field.kind, text) : text));
  });
  return keys;
}

async function sealedKeys(
  reader: Reader,
  entity: Entity,
  field: Field,
  matches: RowQuery,
): Promise<Map<number, string | null> | undefined> {
  if (field.sealed) return keysOf(reader, entity, field, matches);
  const target = field.reference && reader.app.entity(field.reference.entity);
  const title = target && findField(target, target.title[0] ?? 'id');
  if (!target || !title?.sealed) return undefined;
  const titles = await keysOf(
    reader,
    target,
    title,
    reachable(reader, target).where('id', 'in', matches.select(field.name)),
  );
  const keys = new Map<number, string | null>();
  await scanRows(reader, entity, matches, [field.name], (row) =>
    keys.set(row.id, titles.get(row[field.name] as number) ?? null),
  );
  return keys;
}

function compare(a: string | null, b: string | null): number {
  if (a === null || b === null) return Number(a !== null) - Number(b !== null);
  return Number(a > b) - Number(a < b);
}

/** The ids of all that match, in order. Nothing if the database can sort them itself. */
export async function sealedOrder(
  reader: Reader,
  entity: Entity,
  matches: RowQuery,
  sort: Sort,
): Promise<number[] | undefined> {
  const keys = await sealedKeys(reader, entity, findField(entity, sort.field) as Field, matches);
  if (!keys) return undefined;
  const ids = [...keys].sort(([a, aKey], [b, bKey]) => compare(aKey, bKey) || a - b).map(([id]) => id);
  return sort.order === 'ASC' ? ids : ids.reverse();
}
