import { findField, isFileField, isWritable, wireName, type Entity, type Field } from '../../contract/catalog';
import { checkField, valueFromText } from '../../contract/kinds';
import { isDate } from '../../contract/kinds/date';
import { parseJsonOrKeep, refuse, type Checked, type Issue } from '../../contract/kinds/kind';
import { under } from '../../contract/params';
import { flattened } from '../../contract/translations';
import type { Actor } from '../access/actor';
import { ownValueOf } from '../access/scope';
import { invalid } from '../core/failure';
import type { Columns } from '../store/database';
import { checkFileList, FileList } from './file-lists';
import { toStored, type Values } from './rows';
import { Upload } from './upload';

export interface InputOptions {
  call: 'create' | 'update';
  /** The values are parts of a form, so numbers and booleans arrive as text. */
  asText?: boolean;
}

/** A row belongs to whoever creates it, unless they say otherwise. */
const defaultOf = (actor: Actor, entity: Entity, field: Field): unknown =>
  ownValueOf(actor, entity, field) ?? field.default;

function fromParts(field: Field, given: unknown): unknown {
  if (typeof given === 'string') return valueFromText(field, given);
  // A list may also travel as one part for each item.
  const isParted = Array.isArray(given) && (field.kind === 'references' || field.item);
  return isParted ? given.flatMap((part) => fromParts(field, part)) : given;
}

function checkGiven(field: Field, given: unknown, asText: boolean): Checked {
  // A date alone means the end of that day. A form sends the instant, on its reader's clock.
  if (field.kind === 'dateTime' && typeof given === 'string' && isDate(given))
    return checkField(field, `${given}T23:59:59.999Z`);
  if (field.kind === 'files') return checkFileList(field, asText ? fromParts(field, given) : given);
  const isFakeFile = isFileField(field) && typeof given === 'object' && given !== null && !(given instanceof Upload);
  return isFakeFile ? refuse('NOT_A_FILE') : checkField(field, asText ? fromParts(field, given) : given);
}

const isOwnFileUrl = (field: Field, given: unknown): boolean =>
  isFileField(field) && !field.item && typeof given === 'string' && given.includes('/api/v1/files/');

/** In a form, `translations` is JSON text, or a part such as `translations.ru.title` for each text. */
function withTranslations(entity: Entity, given: Columns): { input: Columns; issues: Issue[] } {
  const { translations } = given;
  const { values, issues } = flattened(
    entity,
    typeof translations === 'string' ? parseJsonOrKeep(translations) : translations,
  );
  for (const name of Object.keys(given).filter((key) => key.startsWith('translations.'))) {
    const field = findField(entity, name);
    if (field) values[field.name] = given[name];
    else issues.push({ msg: 'NOT_TRANSLATED', param: name });
  }
  return { input: Object.keys(values).length > 0 ? { ...given, ...values } : given, issues };
}

/** Checks a request's fields against their declarations. What is read-only or unknown is passed over. */
export function checkFields(
  actor: Actor,
  entity: Entity,
  given: Columns,
  options: InputOptions,
): { values: Values; issues: Issue[] } {
  const values: Values = {};
  const { input, issues } = withTranslations(entity, given);
  for (const field of entity.fields.filter(isWritable)) {
    const param = [field.name, ...(field.aliases ?? [])].find((name) => input[name] !== undefined);
    if (options.call === 'update' && (!param || isOwnFileUrl(field, input[param]))) continue;
    const checked = param
      ? checkGiven(field, input[param], options.asText ?? false)
      : checkField(field, defaultOf(actor, entity, field));
    if ('issue' in checked)
      issues.push(under(field.translation ? wireName(field) : (param ?? field.name), checked.issue));
    else values[field.name] = toStored(field, checked.value);
  }
  return { values, issues };
}

async function storeUpload(upload: unknown, field: Field, param: string): Promise<void> {
  if (!(upload instanceof Upload)) return;
  if (field.kind === 'image') {
    // Checked again, since cleaning a picture changes its size.
    const isPicture = await upload.prepareAsImage({ ...field, name: param });
    const checked = isPicture ? checkField(field, upload) : refuse('NOT_AN_IMAGE');
    if ('issue' in checked) throw invalid({ ...checked.issue, param });
  }
  await upload.store(field);
}

/** The values to write, with their files already in the store. Call it before the write. */
export async function acceptInput(
  actor: Actor,
  entity: Entity,
  input: unknown,
  options: InputOptions,
): Promise<Values> {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) throw invalid('NOT_AN_OBJECT');
  const { values, issues } = checkFields(actor, entity, input as Columns, options);
  if (issues.length > 0) throw invalid(issues);
  for (const field of entity.fields) {
    const value = values[field.name];
    if (!(value instanceof FileList)) await storeUpload(value, field, field.name);
    else
      for (const [index, item] of value.items.entries())
        await storeUpload(item, { ...(field.item as Field), sealed: field.sealed }, `${field.name}.${index}`);
  }
  return values;
}

/** Checks one value of a feature's own call as a field of that kind is checked, and returns its stored form. */
export function acceptValue(field: Omit<Field, 'label'>, value: unknown): unknown {
  const checked = checkField({ ...field, label: { en: field.name, ru: field.name } }, value);
  if ('issue' in checked) throw invalid(under(field.name, checked.issue));
  return checked.value;
}

/** The `updatedAt` that a request says its sender has read. */
export function seenAtIn(body: unknown): string | undefined {
  const given = (body as Columns | undefined)?.updatedAt;
  return (acceptValue({ name: 'updatedAt', kind: 'dateTime' }, given) as string | null) ?? undefined;
}
