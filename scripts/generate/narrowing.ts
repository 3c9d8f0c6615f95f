import type { KindName } from '../../src/contract/catalog';
import type { Holds } from '../../src/contract/storage';

const LOWER_BOUNDS = ['minLength', 'minimum', 'exclusiveMinimum', 'minItems'] as const;
const UPPER_BOUNDS = ['maxLength', 'maximum', 'exclusiveMaximum', 'maxItems'] as const;

/** For a kind, the kinds whose every value it also accepts. */
const ALSO_ACCEPTS: Partial<Record<KindName, KindName[]>> = {
  text: ['email', 'ipv4', 'url'],
  longText: ['text', 'email', 'ipv4', 'url'],
  file: ['image', 'video'],
};

/** Says why a value that satisfied `before` might not satisfy `after`, if it might not. */
export function narrowing(before: Holds, after: Holds): string | undefined {
  if (before.kind !== after.kind && !ALSO_ACCEPTS[after.kind]?.includes(before.kind)) {
    return `its kind changes from ${before.kind} to ${after.kind}`;
  }
  if (after.required && !before.required) return 'it becomes required';
  const tightened =
    LOWER_BOUNDS.find((name) => (after[name] ?? -Infinity) > (before[name] ?? -Infinity)) ??
    UPPER_BOUNDS.find((name) => (after[name] ?? Infinity) < (before[name] ?? Infinity)) ??
    (['pattern', 'multipleOf'] as const).find((name) => after[name] !== undefined && after[name] !== before[name]);
  if (tightened) return `its ${tightened} becomes stricter`;
  const lost = after.options && before.options?.find((value) => !after.options?.includes(value));
  return lost === undefined ? undefined : `it loses the value ${lost}`;
}
