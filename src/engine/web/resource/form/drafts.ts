import { isFileField, leavesOf, type Field } from '../../../contract/catalog';
import { checkAs, isEmpty, type Issue } from '../../../contract/kinds/kind';
import { checkCount } from '../../../contract/kinds/list';
import { under } from '../../../contract/params';
import { lightKinds } from '../../../contract/kinds/light';
import { issueText, placeOfIssue } from '../../data/errors';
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

export function isSameValue(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSameValue(item, b[at]));
  return a instanceof Blob || b instanceof Blob ? a === b : JSON.stringify(a) === JSON.stringify(b);
}

/** A file's URL is signed anew from time to time, so files are told apart by their content. */
export function differsBetween(field: Field, a: Shown, b: Shown): boolean {
  const identity = (record: Shown): unknown =>
    isFileField(field)
      ? [fileInfoOf(field, record)].flat().map((info) => info?.sha256 ?? record[field.name])
      : formValueOf(field, record);
  return !isSameValue(identity(a), identity(b));
}

/** An issue of a field or of one of its parts, in words for someone who has typed `draft`. */
export function explained(field: Field, issue: Issue, draft: unknown): string {
  const place = placeOfIssue(field, issue.param?.split('.') ?? []);
  return place
    ? `${place}: ${issueText(issue)}`
    : (editors[field.kind].explain?.(issue, draft, field) ?? issueText(issue));
}

/** Those that are stored already, and so stand as their URLs, need no check. */
function issueWithFiles(field: Field, files: unknown[]): Issue | undefined {
  const item = field.item as Field;
  const issues = files.flatMap((file, index) => {
    const checked = typeof file === 'string' ? undefined : checkAs(lightKinds[item.kind as 'file'], item, file);
    return checked && 'issue' in checked ? under(index, checked.issue) : [];
  });
  const counted = checkCount(files, field);
  return 'issue' in counted ? counted.issue : issues[0];
}

async function issueWith(field: Field, value: unknown): Promise<Issue | undefined> {
  if (isFileField(field) && typeof value === 'string') return undefined;
  if (isFileField(field) && Array.isArray(value)) return issueWithFiles(field, value);
  const checked =
    field.kind === 'phone' || leavesOf(field).some(({ kind }) => kind === 'phone')
      ? (await import('../../../contract/kinds')).checkField(field, value)
      : checkAs(lightKinds[field.kind], field, value);
  return 'issue' in checked ? checked.issue : undefined;
}

/** The server's own check, from the same declaration. Gives the message if the draft fails it. */
export async function problemWith(field: Field, draft: unknown): Promise<string | undefined> {
  const value = valueOf(field, draft);
  // Such as the JSON text `null`.
  if (field.kind === 'json' && isEmpty(value) && !isEmpty(draft)) return issueText({ msg: 'INVALID_VALUE' });
  const issue = await issueWith(field, value);
  return issue && explained(field, issue, draft);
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
