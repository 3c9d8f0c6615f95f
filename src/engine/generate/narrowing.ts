import { isDeepStrictEqual } from 'node:util';
import type { KindName } from '../contract/catalog';
import type { Holds } from '../contract/storage';

const LOWER_BOUNDS = ['minLength', 'minimum', 'exclusiveMinimum', 'minItems'] as const;
const UPPER_BOUNDS = ['maxLength', 'maximum', 'exclusiveMaximum', 'maxItems'] as const;

/** For a kind, the kinds whose every value it also accepts. */
const ALSO_ACCEPTS: Partial<Record<KindName, KindName[]>> = {
  text: ['email', 'ipv4', 'url'],
  longText: ['text', 'email', 'ipv4', 'url'],
  markdown: ['longText', 'text'],
  file: ['image', 'video', 'audio'],
};

/** The first migrations do not record a file's limits, so there is nothing to compare them with. */
const narrowsFile = (before: Holds, after: Holds): boolean =>
  before.maxBytes !== undefined &&
  ((after.maxBytes ?? 0) < before.maxBytes || (after.mediaType !== undefined && after.mediaType !== before.mediaType));

/** A group's JSON follows its parts in name, order and default, so any change to them rewrites it. */
const narrowsContents = (before: Holds, after: Holds): boolean =>
  !isDeepStrictEqual(before.fields, after.fields) ||
  Boolean(before.item && after.item && narrows(before.item, after.item));

const narrowsCurrencies = ({ currencies: before }: Holds, { currencies: after }: Holds): boolean =>
  after !== undefined && !before?.every((code) => after.includes(code));

/** Whether a value that satisfied `before` might not satisfy `after`. */
export function narrows(before: Holds, after: Holds): boolean {
  return (
    (before.kind !== after.kind && !ALSO_ACCEPTS[after.kind]?.includes(before.kind)) ||
    before.entity !== after.entity ||
    LOWER_BOUNDS.some((name) => (after[name] ?? -Infinity) > (before[name] ?? -Infinity)) ||
    UPPER_BOUNDS.some((name) => (after[name] ?? Infinity) < (before[name] ?? Infinity)) ||
    (['required', 'hash', 'pattern', 'multipleOf', 'uniqueItems'] as const).some(
      (name) => after[name] !== undefined && after[name] !== before[name],
    ) ||
    Boolean(before.options?.some((value) => !after.options?.includes(value))) ||
    narrowsFile(before, after) ||
    narrowsCurrencies(before, after) ||
    narrowsContents(before, after)
  );
}
