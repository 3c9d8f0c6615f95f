/** Search, filters and order in the browser, for a backend that answers a list with all its rows. */
import type { RaRecord, SortPayload } from 'react-admin';
import { findField, titleOf, type Entity, type Field } from '../../contract/catalog';
import { comparedValue } from '../../contract/filters/compared';
import { passesFilters, textsIn } from '../../contract/filters/in-memory';
import { alwaysApplied, MATCH, MATCH_ALWAYS, readParameter, type Filter } from '../../contract/filters/operators';
import { BadParameter, readFilters } from '../../contract/filters/read';
import { searchFor, sortKey } from '../../contract/folding';
import { comparedColumn } from '../../contract/storage';
import { listIn } from '../../contract/text-list';
import { ApiError } from './api-error';
import { entityNamed } from './catalog';
import { isObject } from './envelope';
import { isPlainFilter } from './list-parameters';

type Comparable = string | number;

function comparable(field: Field, value: unknown): Comparable {
  if (typeof value === 'string' && field.kind === 'dateTime') return Date.parse(value);
  if (comparedColumn(field) !== field.name) return comparedValue(field, value) as string;
  return typeof value === 'string' ? sortKey(value) : Number(value);
}

/** A row's own texts, and the names that it carries of the records that it refers to. */
function textsOf(entity: Entity, row: RaRecord): string[] {
  return entity.fields.flatMap(({ name, searchable, jsonText, reference, implied }) => {
    if (searchable) return jsonText ? listIn(row[name]) : textsIn(row[name]);
    if (!reference || implied) return [];
    const { title } = entityNamed(reference.entity);
    const labels = [row[reference.as] as unknown].flat().filter(isObject);
    return labels.flatMap((label) => title.map((part) => String(label[part] ?? '')));
  });
}

/** What only the backend understands has been applied there, or cannot be. */
function localFilters(entity: Entity, rows: RaRecord[], parameters: Record<string, unknown>): Filter[] {
  const isLocal = (param: string): boolean => {
    if ([MATCH, MATCH_ALWAYS].includes(param)) return true;
    const asked = readParameter(entity, param);
    if (!asked || (asked.field.virtual && !asked.field.filterable)) return false;
    // A backend may leave an empty value out of its row.
    return !isPlainFilter(entity, parameters, param) || rows.some((row) => asked.field.name in row);
  };
  const own = Object.entries(parameters).filter(([param]) => isLocal(param));
  const always = alwaysApplied(parameters).filter(isLocal);
  try {
    return readFilters(entity, { ...Object.fromEntries(own), [MATCH_ALWAYS]: always });
  } catch (error) {
    throw error instanceof BadParameter ? new ApiError(400, [error.issue]) : error;
  }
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
  const filters = localFilters(entity, rows, filter);
  const isSought = searchFor(String(filter.q ?? ''));
  return rows
    .filter((row) => passesFilters(row, filters) && (!filter.q || isSought(...textsOf(entity, row))))
    .sort((a, b) => direction * ((field && compare(sortValue(field, a), sortValue(field, b))) || compare(a.id, b.id)));
}
