/** A record's values as the cells of a spreadsheet, each in a form that an import reads back the same. */
import { titleOf, type Field, type KindName, type Label, type Language, type Option } from '../catalog';
import { sortKey } from '../folding';
import type { FileInfo } from '../kinds/file';
import { isEmpty, parseJsonOrKeep } from '../kinds/kind';
import { moneyText, type Money } from '../money';
import { JSON_KINDS } from '../storage';

type Shown = Record<string, unknown>;

export type CellValue = string | number | boolean | null;

const YES: Label = { en: 'Yes', ru: 'Да' };
const NO: Label = { en: 'No', ru: 'Нет' };

/** Items part at line breaks, or else at semicolons, or else at commas. A JSON list holds those that contain one. */
export function splitList(text: string): string[] {
  const parsed = text.startsWith('[') ? parseJsonOrKeep(text) : undefined;
  if (Array.isArray(parsed)) return parsed.map((item) => (typeof item === 'string' ? item : JSON.stringify(item)));
  if (text === '""') return [];
  const separator = ['\n', ';'].find((sign) => text.includes(sign)) ?? ',';
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

function joinList(items: string[]): string | null {
  if (items.length === 0) return null;
  const [plain, json] = [items.join('; '), JSON.stringify(items)];
  return JSON.stringify(splitList(plain)) === json ? plain : json;
}

/** The options that a cell can mean: by its value, or else by a label in either language. */
export function optionsNamed({ options = [] }: Field, text: string): Option[] {
  const exact = options.filter(({ value }) => String(value) === text);
  if (exact.length > 0) return exact;
  const key = sortKey(text);
  return options.filter(({ value, label }) => [String(value), label.en, label.ru].some((one) => sortKey(one) === key));
}

/** The names of the records that a reference field points at. Another backend may give their ids alone. */
export function targetNames({ name, reference }: Field, record: Shown): string[] {
  return [record[reference?.as ?? ''] ?? record[name] ?? []]
    .flat()
    .map((label) => titleOf(reference ?? { title: [] }, typeof label === 'object' ? (label as Shown) : { id: label }));
}

export const isSingleValue = ({ kind }: Field): boolean => kind === 'money' || !JSON_KINDS.includes(kind);

type Write = (value: unknown, field: Field, record: Shown, language?: Language) => CellValue;

const fileName: Write = (value, { name }, record) =>
  (record[`${name}Info`] as FileInfo | undefined)?.name ?? String(value);

/** Items that are themselves several values need JSON. */
const items: Write = (value, { item }, _record, language) => {
  if (!item || !Array.isArray(value) || !isSingleValue(item)) return JSON.stringify(value);
  return joinList(value.map((one: unknown) => String(cellValue(item, { [item.name]: one }, language))));
};

const WRITERS: Partial<Record<KindName, Write>> = {
  boolean: (value, _field, _record, language) => (language ? (value ? YES : NO)[language] : Boolean(value)),
  enum(value, field, _record, language) {
    const label = language && field.options?.find((option) => option.value === value)?.label[language];
    const meant = label ? optionsNamed(field, label) : [];
    return label && meant.length === 1 && meant[0]?.value === value ? label : (value as CellValue);
  },
  textList(value) {
    const items = typeof value === 'string' ? parseJsonOrKeep(value) : value;
    return isEmpty(items) ? null : joinList([items].flat().map(String));
  },
  enumList: items,
  list: items,
  money: (value) => moneyText(value as Money),
  reference: (_value, field, record) => targetNames(field, record)[0] ?? null,
  references: (_value, field, record) => joinList(targetNames(field, record)),
  image: fileName,
  video: fileName,
  audio: fileName,
  file: fileName,
  files: (_value, { name }, record) => joinList(((record[`${name}Info`] ?? []) as FileInfo[]).map((info) => info.name)),
};

/** With a language, options and yes or no are written in it. */
export function cellValue(field: Field, record: Shown, language?: Language): CellValue {
  const value = record[field.name] ?? (field.reference && record[field.reference.as]);
  if (value == null) return null;
  const write = WRITERS[field.kind];
  if (write) return write(value, field, record, language);
  return typeof value === 'object' ? JSON.stringify(value) : (value as CellValue);
}
