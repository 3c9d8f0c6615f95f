import { checkText, invalid } from 'haven-console/server';
import type { Attributes } from '../contract/license-terms';

const MAX_ATTRIBUTES = 100;

export const attributesIn = (stored: string | null | undefined): Attributes => JSON.parse(stored ?? '{}') as Attributes;

const isText = (value: unknown, maxLength: number): boolean => 'value' in checkText(value, { maxLength });

/** Attributes are flat, so that any program can read them: a name, and text, a number or a boolean. */
export function checkAttributes(stored: string | null | undefined): void {
  const entries = Object.entries(attributesIn(stored));
  const param = 'attributes';
  if (entries.length > MAX_ATTRIBUTES) throw invalid({ msg: 'TOO_MANY_ITEMS', param, args: { max: MAX_ATTRIBUTES } });
  const fits = ([name, value]: [string, unknown]): boolean =>
    name.trim() !== '' && isText(name, 40) && (['number', 'boolean'].includes(typeof value) || isText(value, 255));
  if (!entries.every(fits)) throw invalid({ msg: 'INVALID_ATTRIBUTES', param });
}
