import type { Field, Option } from './catalog';

/** The other options to which the field may be changed from `present`. From no value, any may be chosen. */
export function nextOptions({ options = [], transitions }: Field, present: unknown): Option[] {
  const others = options.filter(({ value }) => value !== present);
  if (!transitions || present == null) return others;
  const allowed = Object.entries(transitions).find(([from]) => from === String(present))?.[1] ?? [];
  return others.filter(({ value }) => allowed.map(String).includes(String(value)));
}
