import { isFileField, type Field } from '../../contract/catalog';
import { checkField, kinds } from '../../contract/kinds';

function isOfGroup(parts: Field[], value: unknown): boolean {
  if (typeof value !== 'object' || Array.isArray(value)) return false;
  return Object.entries(value as object).every(([name, held]) =>
    parts.some((part) => part.name === name && isOfKind(part, held)),
  );
}

/** Whether a value from an event can be shown as its field is now. No migration rewrites an event. */
export function isOfKind(field: Field, value: unknown): boolean {
  const { name, kind, label, item, fields } = field;
  if (value == null) return true;
  // An event holds a file's name.
  if (isFileField(field)) return typeof value === 'string';
  if (item) return Array.isArray(value) && value.every((one) => isOfKind(item, one));
  if (fields) return isOfGroup(fields, value);
  if (kind === 'enum' || (kinds[kind].textual && kind !== 'textList')) return typeof value !== 'object';
  return 'value' in checkField({ name, kind, label }, value);
}
