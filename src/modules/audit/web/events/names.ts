import { catalog, hasMessage, labelOf, t } from 'haven-console/web';

export type NamedField = 'user' | 'action' | 'category' | 'performedOn';

/** The names that the server gives to those who have none of their own. */
const STAND_INS = new Map([
  ['System', 'EVENT.SYSTEM'],
  ['deleted user', 'RECORD.DELETED_USER'],
]);

const translated = (key: string | undefined, otherwise: string): string =>
  key && hasMessage(key) ? t(key) : otherwise;

/** An event's value in the reader's language. One that this console does not know is shown as it came. */
export function nameOf(field: NamedField, value: string): string {
  if (field === 'user') return translated(STAND_INS.get(value), value);
  if (field !== 'performedOn') return translated(`EVENT.${field.toUpperCase()}.${value}`, value);
  const singular = catalog.entities[value]?.singular;
  return singular ? labelOf(singular) : value;
}
