/** Turns one stored value into what a field's new declaration holds. */
import type { Field, KindName } from '../../../contract/catalog';
import { checkField, kinds } from '../../../contract/kinds';
import { isEmpty, parseJsonOrKeep, refuse, type Checked, type ColumnType } from '../../../contract/kinds/kind';
import { FILE_KINDS, isFileKind, type Column, type Holds } from '../../../contract/storage';

const LISTS: KindName[] = ['textList', 'references'];
const KEPT_AS_JSON: KindName[] = ['textList', 'json', ...FILE_KINDS];
const MIDNIGHT = 'T00:00:00.000Z';

const PLAIN_KINDS: Record<ColumnType, KindName> = {
  text: 'longText',
  integer: 'integer',
  real: 'number',
  boolean: 'boolean',
  date: 'date',
  timestamp: 'dateTime',
};

/** A fault that only a migration can find. It never travels in the API: `refusal.ts` words it for the operator. */
export const misfit = (fault: 'NOT_EXACT' | 'OTHER_TARGET' | 'NO_TARGET' | 'REPEATED'): Checked => refuse(fault);

/** A column that was added by hand may not say. */
export const holdsOf = (column: Column): Holds => column.holds ?? { kind: PLAIN_KINDS[column.type] };

function fieldOf({ options, entity, ...rules }: Holds): Field {
  const label = { en: '', ru: '' };
  return { ...rules, name: '', label, options: options?.map((value) => ({ value, label })) };
}

/** Checks a value in the form that the API takes, and gives it in the form that is stored. */
export function checkValue(value: unknown, to: Holds): Checked {
  const checked = checkField(fieldOf(to), value);
  if ('issue' in checked || checked.value === null || !KEPT_AS_JSON.includes(to.kind)) return checked;
  return { value: JSON.stringify(checked.value) };
}

const decode = (stored: unknown, from: Holds): unknown =>
  typeof stored === 'string' && KEPT_AS_JSON.includes(from.kind) ? parseJsonOrKeep(stored) : stored;

const textOf = (item: unknown): string => (typeof item === 'object' ? JSON.stringify(item) : String(item));

const LOST = Symbol('lost');

/** "007" and "1.10" say more than 7 and 1.1, so only `roughly` makes numbers of them. */
function asNumber(item: unknown, roughly: boolean): unknown {
  if (typeof item === 'boolean') return Number(item);
  if (typeof item !== 'string') return item;
  const number = kinds.number.fromText?.(item, fieldOf({ kind: 'number' }));
  return typeof number !== 'number' || roughly || String(number) === item.trim() ? number : LOST;
}

function asTime(item: unknown, roughly: boolean): unknown {
  const text = textOf(item).trim();
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return text + MIDNIGHT;
  return !roughly && /T.*\.\d{3}\d*[1-9]/.test(text) ? LOST : text;
}

function asDay(item: unknown, roughly: boolean): unknown {
  const time = asTime(item, roughly);
  const checked = checkValue(time, { kind: 'dateTime' });
  if ('issue' in checked) return time;
  return roughly || String(checked.value).endsWith(MIDNIGHT) ? String(checked.value).slice(0, 10) : LOST;
}

/** Parsing rounds long numbers and forgets repeated keys. */
function asObject(item: unknown, roughly: boolean): unknown {
  const parsed = typeof item === 'string' ? parseJsonOrKeep(item) : item;
  if (typeof parsed !== 'object' || isEmpty(parsed)) return item;
  const compact = (value: unknown): string => textOf(value).replace(/\s/g, '');
  return roughly || compact(parsed) === compact(item) ? parsed : LOST;
}

function castItem(item: unknown, from: Holds, to: Holds, roughly: boolean): unknown {
  if (isFileKind(from.kind) || isFileKind(to.kind)) return isFileKind(from.kind) === isFileKind(to.kind) ? item : LOST;
  // The same id in another table is another record.
  if (from.entity && to.entity && from.entity !== to.entity && !roughly) return LOST;
  if (to.kind === 'references' || typeof to.options?.[0] === 'number') return asNumber(item, roughly);
  if (to.kind === 'json') return asObject(item, roughly);
  switch (kinds[to.kind].column) {
    case 'integer':
    case 'real':
      return asNumber(item, roughly);
    case 'boolean':
      return kinds.boolean.fromText?.(textOf(item).trim(), fieldOf(to));
    case 'date':
      return asDay(item, roughly);
    case 'timestamp':
      return asTime(item, roughly);
    default:
      return textOf(item);
  }
}

/** The nearest value within the limits. */
function fitItem(item: unknown, to: Holds): unknown {
  if (typeof item === 'string' && kinds[to.kind].textual) {
    const text = to.kind === 'longText' ? item : item.replace(/\s*\n\s*/g, ' ');
    return [...text].slice(0, to.maxLength).join('');
  }
  if (typeof item !== 'number' || (to.kind !== 'integer' && to.kind !== 'number')) return item;
  const step = to.multipleOf ?? (to.kind === 'integer' ? 1 : undefined);
  const rounded = step ? Number((Math.round(item / step) * step).toPrecision(16)) : item;
  return Math.min(Math.max(rounded, to.minimum ?? -Infinity), to.maximum ?? Infinity);
}

/**
 * Gives the new stored form of a value, or says why there is none that means the same. With `roughly` it cuts, rounds
 * and clamps.
 */
export function convert(stored: unknown, from: Holds, to: Holds, roughly = false): Checked {
  const value = decode(stored, from);
  if (isEmpty(value)) return checkValue(null, to);
  const isList = LISTS.includes(to.kind);
  const given = LISTS.includes(from.kind) && Array.isArray(value) ? (value as unknown[]) : [value];
  let items = given.map((item) => castItem(item, from, to, roughly));
  if (items.includes(LOST)) return misfit(from.entity && to.entity ? 'OTHER_TARGET' : 'NOT_EXACT');
  if (roughly) items = items.slice(0, isList ? to.maxItems : 1).map((item) => fitItem(item, to));
  if (!isList) return items.length > 1 ? refuse('TOO_MANY_ITEMS', { max: 1 }) : checkValue(items[0], to);
  const isRepeated = to.kind === 'references' && new Set(items).size < items.length;
  return isRepeated && !roughly ? misfit('NOT_EXACT') : checkValue(items, to);
}

/** What the column's `mend` offers for a value that breaks its rules, the most particular first. */
export function mendsFor(id: number, stored: unknown, from: Holds, column: Column): Checked[] {
  const [{ rows = {}, replace = {}, fit, otherwise } = {}, to] = [column.mend, holdsOf(column)];
  const old = decode(stored, from);
  const named = (values: Record<string, unknown>, key: string): Checked[] =>
    Object.hasOwn(values, key) ? [checkValue(values[key], to)] : [];
  return [
    ...named(rows, String(id)),
    ...(isEmpty(old) ? [] : named(replace, textOf(old))),
    ...(fit ? [convert(stored, from, to, true)] : []),
    ...(otherwise === undefined ? [] : [checkValue(otherwise, to)]),
  ];
}
