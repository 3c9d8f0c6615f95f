/** What may stand inside a group or a list. Such a value lives in its field's JSON, without a column of its own. */
import type { Field } from '../contract/catalog';
import { isFileKind } from '../contract/storage';
import type { Property } from './vocabulary';

export type Fail = (keyword: string | string[], message: string) => Error;

const OWN_KEYS = ['x-label', 'x-help', 'x-options', 'x-messages', 'x-currencies', 'x-max-bytes', 'x-renamed-from'];
const ANNOTATIONS = ['type', 'title', 'description', 'examples'];

/** Of the kinds of list whose items are no fields, what an item may say. */
const PLAIN_ITEM_KEYS: Partial<Record<Field['kind'], string[]>> = {
  textList: [...ANNOTATIONS, 'minLength', 'maxLength', 'pattern'],
  references: [...ANNOTATIONS, 'format', 'x-reference', 'x-where'],
};

export function checkPlainItems(kind: Field['kind'], { items = { type: '' } }: Property, fail: Fail): void {
  const stray = Object.keys(items).find((key) => PLAIN_ITEM_KEYS[kind]?.includes(key) === false && key !== 'x-help');
  if (stray) throw fail(['items', stray], `"${stray}" is not supported for the items of the kind ${kind}`);
}

export function checkPart(part: Field, property: Property, holder: Field['kind'], fail: Fail): void {
  if (part.reference || (isFileKind(part.kind) && holder !== 'files')) {
    const what = part.reference ? 'a reference' : 'a file';
    throw fail('type', `${what} cannot stand inside a ${holder}; make the rows an entity with a nested list`);
  }
  const stray = Object.keys(property).find(
    (key) => /^(?:x-|readOnly$|writeOnly$)/.test(key) && !OWN_KEYS.includes(key),
  );
  if (stray) throw fail(stray, `"${stray}" is not supported inside a ${holder}`);
  if (part.name in Object.prototype) throw fail('type', `the name "${part.name}" is reserved`);
}

/** Money's own two properties may be spelled out. Their limits and currencies then become the field's. */
export function withoutMoneyParts(property: Property, fail: Fail): Property {
  const { properties, required, additionalProperties, ...rest } = property;
  if (property.format !== 'money' || !properties) return property;
  const { amount, currency, ...others } = properties;
  if (amount?.type !== 'integer' || currency?.type !== 'string' || Object.keys(others).length > 0)
    throw fail('properties', 'money has only an amount, which is an integer, and a currency, which is a string');
  const { type, format, title, description, ...limits } = amount;
  return { ...limits, ...(currency.enum && { 'x-currencies': currency.enum.map(String) }), ...rest };
}
