import { isFileField, type Field } from '../../contract/catalog';
import { checkField, kinds } from '../../contract/kinds';

/** Whether a value from an event can be shown as its field is now. No migration rewrites an event. */
export function isOfKind(field: Field, value: unknown): boolean {
  const { name, kind, label } = field;
  if (value == null) return true;
  // An event holds a file's name.
  if (isFileField(field)) return typeof value === 'string';
  if (kind === 'enum' || (kinds[kind].textual && kind !== 'textList')) return typeof value !== 'object';
  return 'value' in checkField({ name, kind, label }, value);
}
