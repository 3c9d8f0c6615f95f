/** Search, filters and order in the browser, for a backend that answers a list with all its rows. */
import type { RaRecord, SortPayload } from 'react-admin';
import { findField, titleOf, type Entity, type Field } from '../../contract/catalog';
import { searchFor, sortKey } from '../../contract/folding';
import { listIn } from '../../contract/text-list';
import { entityNamed } from './catalog';
import { isObject } from './envelope';

type Comparable = string | number;

function comparable(field: Field, value: unknown): Comparable {
  if (typeof value === 'string' && field.kind === 'dateTime') return Date.parse(value);
  return typeof value === 'string' ? sortKey(value) : Number(value);
}

/** A row's own texts, and the names that it carries of the records that it refers to. */
function textsOf(entity: Entity, row: RaRecord): string[] {
  return entity.fields.flatMap(({ name, searchable, jsonText, reference, implied }) => {
    if (searchable) return jsonText ? listIn(row[name]) : [row[name] ?? []].flat().map(String);
    if (!reference || implied) return [];
    const { title } = entityNamed(reference.entity);
    const labels = [row[reference.as] as unknown].flat().filter(isObject);
    return labels.flatMap((label) => title.map((part) => String(label[part] ?? '')));
  });
}

function passes(entity: Entity, row: RaRecord, param: string, wanted: unknown): boolean {
  if (param === 'q') return searchFor(String(wanted))(...textsOf(entity, row));
  const [, name = param, suffix] = /^(.+)_(gte|lte|contains)$/.exec(param) ?? [];
  const field = findField(entity, name);
  // What only the backend understands has been applied there, or cannot be.
  if (!field || field.virtual || !(field.name in row)) return true;
  if (suffix === 'contains') return searchFor(String(wanted))(String(row[field.name] ?? ''));
  const values = [row[field.name] ?? []].flat().map((value) => comparable(field, value));
  const bounds = [wanted].flat().map((value) => comparable(field, value));
  const fits = (value: Comparable, bound: Comparable): boolean =>
    suffix === 'gte' ? value >= bound : suffix === 'lte' ? value <= bound : String(value) === String(bound);
  return values.some((value) => bounds.some((bound) => fits(value, bound)));
}

function sortValue(field: Field, row: RaRecord): Comparable | undefined {
  if (field.sortBy && row[field.sortBy] != null) return row[field.sortBy] as Comparable;
  const target: unknown = field.reference && row[field.reference.as];
  const value: unknown =
    field.reference && isObject(target) ? titleOf(entityNamed(field.reference.entity), target) : row[field.name];
  return value == null ? undefined : comparable(field, value);
}

function compare(a: Comparable | undefined, b: Comparable | undefined): number {
  if (a === b) return 0;
  return a === undefined || (b !== undefined && a < b) ? -1 : 1;
}

export function arrangeLocally(
  entity: Entity,
  rows: RaRecord[],
  filter: Record<string, unknown>,
  sort: SortPayload,
): RaRecord[] {
  const field = findField(entity, sort.field);
  const direction = sort.order === 'DESC' ? -1 : 1;
  return rows
    .filter((row) => Object.entries(filter).every(([param, wanted]) => passes(entity, row, param, wanted)))
    .sort((a, b) => direction * ((field && compare(sortValue(field, a), sortValue(field, b))) || compare(a.id, b.id)));
}
