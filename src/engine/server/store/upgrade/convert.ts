/** Turns one stored value into what a field's new declaration holds. */
import type { Field, KindName } from '../../../contract/catalog';
import { checkField, kinds } from '../../../contract/kinds';
import { isEmpty, parseJsonOrKeep, refuse, type Checked, type ColumnType } from '../../../contract/kinds/kind';
import { moneyIn, moneyText, type Money } from '../../../contract/money';
import { FILE_KINDS, isFileKind, JSON_KINDS, type Column, type Holds } from '../../../contract/storage';

const LISTS: KindName[] = ['textList', 'enumList', 'list', 'files', 'references'];
const KEPT_AS_JSON: KindName[] = [...JSON_KINDS, ...FILE_KINDS];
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

function fieldOf({ options, entity, item, fields, renamedOptions, ...rules }: Holds): Field {
  const label = { en: '', ru: '' };
  return {
    name: '',
    ...rules,
    label,
    options: options?.map((value) => ({ value, label })),
    item: item && fieldOf(item),
    fields: fields?.map(fieldOf),
  };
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

/** Each part is converted as a field would be. One that is gone may be left behind only if it is empty, or `roughly`. */
function asGroup(item: unknown, from: Holds, to: Holds, roughly: boolean): unknown {
  const parsed = asObject(item, roughly);
  if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed)) return parsed;
  const left = new Map(Object.entries(parsed));
  const parts: Record<string, unknown> = {};
  for (const part of to.fields ?? []) {
    const name = [part.name, ...(part.renamedFrom ?? [])].find((candidate) => left.has(candidate));
    if (name === undefined) continue;
    const before = from.fields?.find((former) => former.name === name);
    const value = cast(left.get(name), before ?? part, part, roughly);
    left.delete(name);
    if (value === LOST) return LOST;
    parts[part.name] = value ?? (part.required ? undefined : null);
  }
  return roughly || [...left.values()].every(isEmpty) ? parts : LOST;
}

/** A number does not say whether it counts cents or euros, so only `roughly` takes it as minor units. */
function asMoney(item: unknown, { currencies = [] }: Holds, roughly: boolean): unknown {
  if (typeof item === 'string') return moneyIn(item) ?? item;
  if (typeof item !== 'number') return item;
  return roughly && currencies.length === 1 ? { amount: item, currency: currencies[0] } : LOST;
}

function castItem(given: unknown, from: Holds, to: Holds, roughly: boolean): unknown {
  if (LISTS.includes(to.kind) && Array.isArray(given)) return cast(given, from, to, roughly);
  const isRenamed = to.renamedOptions && Object.hasOwn(to.renamedOptions, textOf(given));
  const item = isRenamed ? to.renamedOptions?.[textOf(given)] : given;
  if (isFileKind(from.kind) || isFileKind(to.kind)) return isFileKind(from.kind) === isFileKind(to.kind) ? item : LOST;
  // The same id in another table is another record.
  if (from.entity && to.entity && from.entity !== to.entity && !roughly) return LOST;
  if (to.kind === 'references' || typeof to.options?.[0] === 'number') return asNumber(item, roughly);
  if (to.kind === 'json') return asObject(item, roughly);
  if (to.kind === 'group') return asGroup(item, from, to, roughly);
  if (to.kind === 'money') return asMoney(item, to, roughly);
  if (from.kind === 'money' && kinds[to.kind].textual) return moneyText(item as Money);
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
    const text = to.kind === 'longText' || to.kind === 'markdown' ? item : item.replace(/\s*\n\s*/g, ' ');
    return [...text].slice(0, to.maxLength).join('');
  }
  if (typeof item !== 'number' || (to.kind !== 'integer' && to.kind !== 'number')) return item;
  const step = to.multipleOf ?? (to.kind === 'integer' ? 1 : undefined);
  const rounded = step ? Number((Math.round(item / step) * step).toPrecision(16)) : item;
  return Math.min(Math.max(rounded, to.minimum ?? -Infinity), to.maximum ?? Infinity);
}

/** A value in the form that the API takes for `to`. Several items stay a list, for the check to refuse. */
function cast(value: unknown, from: Holds, to: Holds, roughly: boolean): unknown {
  if (isEmpty(value)) return null;
  const isList = LISTS.includes(to.kind);
  const given = LISTS.includes(from.kind) && Array.isArray(value) ? (value as unknown[]) : [value];
  let items = given.map((item) => castItem(item, from.item ?? from, to.item ?? to, roughly));
  if (items.includes(LOST)) return LOST;
  if (roughly && to.uniqueItems) items = [...new Set(items)];
  if (roughly) items = items.slice(0, isList ? to.maxItems : 1).map((item) => fitItem(item, to.item ?? to));
  return isList || items.length > 1 ? items : items[0];
}

/**
 * Gives the new stored form of a value, or says why there is none that means the same. With `roughly` it cuts, rounds
 * and clamps.
 */
export function convert(stored: unknown, from: Holds, to: Holds, roughly = false): Checked {
  const value = cast(decode(stored, from), from, to, roughly);
  if (value === LOST) return misfit(from.entity && to.entity ? 'OTHER_TARGET' : 'NOT_EXACT');
  if (!Array.isArray(value)) return checkValue(value, to);
  if (!LISTS.includes(to.kind)) return refuse('TOO_MANY_ITEMS', { max: 1 });
  const isRepeated = to.kind === 'references' && new Set(value).size < value.length;
  return isRepeated && !roughly ? misfit('NOT_EXACT') : checkValue(value, to);
}

/** What the column's `mend` offers for a value that breaks its rules, the most particular first. */
export function mendsFor(id: number, stored: unknown, from: Holds, column: Column): Checked[] {
  const [{ rows = {}, replace = {}, fit, otherwise } = {}, to] = [column.mend, holdsOf(column)];
  const old = decode(stored, from);
  const named = (values: Record<string, unknown>, key: string): Checked[] =>
    Object.hasOwn(values, key) ? [checkValue(values[key], to)] : [];
  const replaced = (item: unknown): unknown => (Object.hasOwn(replace, textOf(item)) ? replace[textOf(item)] : item);
  const items = to.item && !isEmpty(old) ? [old].flat().map(replaced) : undefined;
  return [
    ...named(rows, String(id)),
    ...(isEmpty(old) ? [] : named(replace, textOf(old))),
    ...(items && column.mend?.replace ? [checkValue(to.uniqueItems ? [...new Set(items)] : items, to)] : []),
    ...(fit ? [convert(stored, from, to, true)] : []),
    ...(otherwise === undefined ? [] : [checkValue(otherwise, to)]),
  ];
}
