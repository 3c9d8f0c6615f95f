import { isFileField, type Field } from '../../../contract/catalog';
import { checkAs, isEmpty } from '../../../contract/kinds/kind';
import { lightKinds } from '../../../contract/kinds/light';
import { issueText } from '../../data/errors';
import { t } from '../../i18n';
import { editors } from '../kinds/editors';
import { fileInfoOf } from '../kinds/cells';
import type { Shown } from '../kinds/kind';

/** A form holds values as the API takes them. Only an input holds its draft, such as the text of a date. */
export type FormValues = Record<string, unknown>;

export const draftOf = (field: Field, record: Partial<Shown> | undefined): unknown =>
  editors[field.kind].toDraft(record && field.name in record ? record[field.name] : field.default, field);

/** A draft that cannot be read stays as it is, and so fails its check. */
export function valueOf(field: Field, draft: unknown): unknown {
  const value = editors[field.kind].fromDraft(draft, field);
  return value === '' ? null : value;
}

/** A record's value as the form holds it: as precise as its input is, so that typing it again changes nothing. */
export const formValueOf = (field: Field, record: Partial<Shown> | undefined): unknown =>
  valueOf(field, draftOf(field, record));

export const formValuesOf = (fields: Field[], record: Partial<Shown> | undefined): FormValues =>
  Object.fromEntries(fields.map((field) => [field.name, formValueOf(field, record)]));

export const isSameValue = (a: unknown, b: unknown): boolean =>
  a instanceof Blob || b instanceof Blob ? a === b : JSON.stringify(a) === JSON.stringify(b);

/** A file's URL is signed anew from time to time, so files are told apart by their content. */
export function differsBetween(field: Field, a: Shown, b: Shown): boolean {
  const identity = (record: Shown): unknown =>
    isFileField(field) ? (fileInfoOf(field, record)?.sha256 ?? record[field.name]) : draftOf(field, record);
  return !isSameValue(identity(a), identity(b));
}

/** The server's own check, from the same declaration. Gives the message if the draft fails it. */
export async function problemWith(field: Field, draft: unknown): Promise<string | undefined> {
  if (isFileField(field) && typeof draft === 'string') return undefined;
  const kind = field.kind === 'phone' ? (await import('../../../contract/kinds/phone')).phone : lightKinds[field.kind];
  const value = valueOf(field, draft);
  // Such as the JSON text `null`.
  if (isEmpty(value) && !isEmpty(draft)) return issueText({ msg: 'INVALID_VALUE' });
  const checked = checkAs(kind, field, value);
  // The API's message does not say how to type one.
  if ('issue' in checked && checked.issue.msg === 'DATE_TIME_INVALID') return t('FIELD.DATE_TIME_INVALID');
  return 'issue' in checked ? issueText(checked.issue) : undefined;
}

/**
 * What to send. A field that was not touched goes back exactly as it was read, since a draft may be less precise;
 * a stored file is left out, which keeps it. A copy's file goes as the URL of the original's.
 */
export function valuesToSend(fields: Field[], held: FormValues, record: Shown | undefined): Record<string, unknown> {
  const entries = fields.flatMap((field) => {
    const value = held[field.name];
    const isUntouched = record !== undefined && isSameValue(value, formValueOf(field, record));
    if (isFileField(field) && (record ? typeof value === 'string' || isUntouched : !value)) return [];
    return [[field.name, isUntouched ? record[field.name] : value]];
  });
  return Object.fromEntries(entries) as Record<string, unknown>;
}
