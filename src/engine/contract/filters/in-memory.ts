/** Filters for records that are in memory. They find what the database would. */
import type { Field } from '../catalog';
import { searchFor, sortKey } from '../folding';
import { kinds } from '../kinds';
import { isEmpty } from '../kinds/kind';
import { comparedColumn } from '../storage';
import { listIn } from '../text-list';
import type { Filter } from './operators';
import { comparedAs } from './read';

type Comparable = string | number;

function comparable(field: Field, value: unknown): Comparable {
  // Another backend may send a number as text, or a time in another zone.
  if (['integer', 'real'].includes(kinds[comparedAs(field).kind].column ?? '')) return Number(value);
  if (field.kind === 'dateTime') return new Date(value as string).getTime();
  if (field.kind === 'date') return String(value).slice(0, 10);
  if (field.kind === 'boolean' || typeof value === 'number') return Number(value);
  return comparedColumn(field) === field.name ? String(value) : sortKey(String(value));
}

/** None for an empty field, and several for a list. */
const valuesIn = (field: Field, held: unknown): unknown[] =>
  field.jsonText ? listIn(held) : isEmpty(held) ? [] : [held].flat();

function passes(record: object, { field, operator, values }: Filter): boolean {
  const held = valuesIn(field, (record as Record<string, unknown>)[field.name]);
  if (operator === 'empty') return values[0] === (held.length === 0);
  if (operator === 'contains') return values.some((typed) => searchFor(String(typed))(...held.map(String)));

  const own = held.map((value) => comparable(field, value));
  const isWithin = (from: unknown, to: unknown): boolean =>
    own.some(
      (value) => (from === null || value >= comparable(field, from)) && (to === null || value <= comparable(field, to)),
    );
  if (operator === '>=') return isWithin(values[0], null);
  if (operator === '<=') return isWithin(null, values[0]);
  if (operator === 'between') return (values as unknown[][]).some(([from, to]) => isWithin(from, to));
  return values.some((value) => own.includes(comparable(field, value))) === (operator === 'in');
}

export function passesFilters(record: object, filters: Filter[]): boolean {
  const alternatives = filters.filter(({ isAlternative }) => isAlternative);
  return (
    filters.every((filter) => filter.isAlternative || passes(record, filter)) &&
    (alternatives.length === 0 || alternatives.some((filter) => passes(record, filter)))
  );
}
