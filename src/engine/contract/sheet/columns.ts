/** Which fields travel in a spreadsheet, and under which headings. */
import { isFileField, isReadable, isWritable, wireName, type Entity, type Field, type Language } from '../catalog';
import { fold } from '../folding';
import { allows, type Rights } from '../permissions';

export const IMPORT_LIMITS = {
  rows: 200_000,
  columns: 500,
  cells: 10_000_000,
  bytes: 50_000_000,
  unpackedBytes: 400_000_000,
};

export interface SheetColumn {
  field: Field;
  heading: string;
}

/** A for 0, AA for 26. */
export const columnLetter = (index: number): string =>
  (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** The form in which a heading is compared: case, spacing, a required mark and `_` or `-` make no difference. */
export const headingKey = (text: string): string => fold(text).replace(/[\s_*:.'"-]/gu, '');

const apiNames = (field: Field): string[] => [
  field.name,
  field.reference?.as ?? wireName(field),
  ...(field.aliases ?? []),
];

/** A computed field under a stored field's label only says the same again. */
const isEcho = ({ fields }: Entity, { virtual, readOnly, label }: Field): boolean =>
  Boolean(virtual && readOnly) &&
  fields.some((other) => !other.virtual && isReadable(other) && other.label.en === label.en);

/** Each field's label, numbered where several fields share it. */
function labelHeadings(entity: Entity, language: Language): Map<Field, string> {
  const fields = entity.fields.filter(
    (field) => isReadable(field) && !isEcho(entity, field) && !field.opaque && !field.computed,
  );
  return new Map(
    fields.map((field) => {
      const label = field.label[language];
      const namesakes = fields.filter((other) => other.label[language] === label);
      return [field, namesakes.length > 1 ? `${label} (${namesakes.indexOf(field) + 1})` : label];
    }),
  );
}

/**
 * The fields that a heading can mean. One that is spelled just as an export writes it means that column. Otherwise a
 * name in the API goes before a label, which two fields may share.
 */
export function fieldsHeaded(entity: Entity): (heading: string) => Field[] {
  const byKey = (namesOf: (field: Field) => string[]): Map<string, Field[]> => {
    const found = new Map<string, Field[]>();
    for (const field of entity.fields.filter(({ internal }) => !internal)) {
      for (const key of new Set(namesOf(field).map(headingKey))) found.set(key, [...(found.get(key) ?? []), field]);
    }
    return found;
  };
  const [named, labelled] = [byKey(apiNames), byKey(({ label }) => Object.values(label))];
  const exact = new Map<string, Field[]>();
  for (const [field, heading] of [...labelHeadings(entity, 'ru'), ...labelHeadings(entity, 'en')])
    exact.set(heading, [field]);
  return (heading) =>
    exact.get(heading.trim()) ?? named.get(headingKey(heading)) ?? labelled.get(headingKey(heading)) ?? [];
}

/** A secret that the server made, such as an API key, never leaves in a file. */
const isExported = (field: Field, rights: Rights): boolean =>
  isReadable(field) &&
  !field.opaque &&
  !field.computed &&
  !(field.sensitive && field.readOnly) &&
  (!field.readPermission || allows(rights, field.readPermission));

/** Headed by labels if a language is given, and otherwise as in the API. */
export function exportColumns(entity: Entity, rights: Rights, language?: Language): SheetColumn[] {
  const labels = language && labelHeadings(entity, language);
  // Translations follow the declared fields, which so keep their columns when one of them is translated.
  const turnOf = ({ implied, name, translation, publication }: Field): number =>
    implied && name !== 'id' ? 2 : Number(Boolean(translation ?? publication));
  return entity.fields
    .filter((field) => isExported(field, rights) && (labels?.has(field) ?? true))
    .sort((a, b) => turnOf(a) - turnOf(b))
    .map((field) => ({ field, heading: labels?.get(field) ?? field.reference?.as ?? wireName(field) }));
}

const isFileOrSecret = (field: Field): boolean => isFileField(field) || Boolean(field.writeOnly);

/** The fields whose values an import stores. */
export const importedFields = (entity: Entity): Field[] =>
  entity.fields.filter((field) => isWritable(field) && !isFileOrSecret(field));

/** What a column can be matched to: those fields, and the two that pick a record to update. */
export const matchableFields = (entity: Entity): Field[] => [
  ...entity.fields.filter(({ name }) => name === 'id' || name === 'updatedAt'),
  ...importedFields(entity),
];

export const isImportable = (entity: Entity): boolean =>
  Boolean(entity.calls.list && entity.calls.create) &&
  importedFields(entity).length > 0 &&
  !entity.fields.some((field) => field.shownOnce ?? (field.required && isWritable(field) && isFileOrSecret(field)));
