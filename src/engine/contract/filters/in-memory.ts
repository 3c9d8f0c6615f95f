/** Filters for records that are in memory. They find what the database would. */
import type { Field } from '../catalog';
import { searchFor } from '../folding';
import { kinds } from '../kinds';
import { isEmpty } from '../kinds/kind';
import { listIn } from '../text-list';
import { comparedValue, rangesOf, type Bound } from './compared';
import { singleOf, type Filter } from './operators';

/** Another backend may send a number as text, a time in another zone, or a day as a time. */
function asStored(field: Field, value: unknown): unknown {
  const { column } = kinds[singleOf(field).kind];
  if (column === 'integer' || column === 'real') return Number(value);
  if (column === 'timestamp') return new Date(value as string).toJSON();
  if (column === 'date') return String(value).slice(0, 10);
  if (column === 'boolean') return Boolean(Number(value));
  return singleOf(field).options?.find((option) => String(option.value) === String(value))?.value ?? value;
}

/** None for an empty field, and several for a list. */
const valuesIn = (field: Field, held: unknown): unknown[] =>
  field.jsonText ? listIn(held) : isEmpty(held) ? [] : [held].flat();

/** The texts that a search finds in a value, at any depth. */
export const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(Object(value) as object).flatMap(textsIn);

const isWithin = (own: unknown, { sign, value }: Bound): boolean =>
  sign === '>=' ? (own as number) >= (value as number) : (own as number) <= (value as number);

function passes(record: object, filter: Filter): boolean {
  const { field, operator, values } = filter;
  const held = valuesIn(field, (record as Record<string, unknown>)[field.name]);
  if (operator === 'empty') return values[0] === (held.length === 0);
  if (operator === 'contains') return values.some((typed) => searchFor(String(typed))(...textsIn(held)));

  const own = held.map((value) => comparedValue(field, asStored(field, value)));
  if (operator === 'in' || operator === 'not in')
    return values.some((value) => own.includes(comparedValue(field, value))) === (operator === 'in');
  return own.some((value) => rangesOf(filter).some((bounds) => bounds.every((bound) => isWithin(value, bound))));
}

export function passesFilters(record: object, filters: Filter[]): boolean {
  const alternatives = filters.filter(({ isAlternative }) => isAlternative);
  return (
    filters.every((filter) => filter.isAlternative || passes(record, filter)) &&
    (alternatives.length === 0 || alternatives.some((filter) => passes(record, filter)))
  );
}
