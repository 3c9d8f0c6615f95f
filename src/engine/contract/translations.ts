/**
 * A translation is a stored field of its own, such as `title_ru`, so it is checked, searched, exported and recorded as
 * any other. Only on the wire does it stand under `translations`.
 */
import { titleOf, wireName, type Entity, type Field, type Language } from './catalog';
import type { Issue } from './kinds/kind';

type Values = Record<string, unknown>;

export const DEFAULT_LANGUAGE: Language = 'en';

/** Every language but the default, with its name in each. */
export const TRANSLATED_INTO = { ru: { en: 'Russian', ru: 'русский' } } as const;

export const translationLanguages = Object.keys(TRANSLATED_INTO) as (keyof typeof TRANSLATED_INTO)[];

export const translationName = (field: string, language: Language): string => `${field}_${language}`;

export type TranslationField = Field & Required<Pick<Field, 'translation'>>;

export const translationFields = ({ fields }: Pick<Entity, 'fields'>): TranslationField[] =>
  fields.filter((field): field is TranslationField => field.translation !== undefined);

export const translationOf = (entity: Pick<Entity, 'fields'>, name: string, language?: Language): Field | undefined =>
  entity.fields.find(({ translation }) => translation?.of === name && translation.language === language);

/** These names, and those of their translations. */
export const inEveryLanguage = (entity: Pick<Entity, 'fields'>, names: string[]): string[] => [
  ...names,
  ...translationFields(entity).flatMap(({ name, translation }) => (names.includes(translation.of) ? name : [])),
];

/** The record with each text in that language, where it has been translated. */
export function inLanguage<R extends Values>(entity: Pick<Entity, 'fields'>, record: R, language: Language): R {
  const texts = translationFields(entity)
    .filter(({ name, translation }) => translation.language === language && record[name] != null)
    .map(({ name, translation }) => [translation.of, record[name]]);
  return texts.length > 0 ? { ...record, ...(Object.fromEntries(texts) as Values) } : record;
}

/** What a record is called in each language. */
export const titlesOf = (entity: Entity, record: Values): string[] =>
  [DEFAULT_LANGUAGE, ...translationLanguages].map((language) => titleOf(entity, inLanguage(entity, record, language)));

/** The values of `fields`, as `translations` holds them. */
export function nested(fields: TranslationField[], values: Values): Record<string, Values> {
  const translations: Record<string, Values> = {};
  for (const { name, translation } of fields)
    (translations[translation.language] ??= {})[translation.of] = values[name];
  return translations;
}

/** The values as the wire has them: those of translations leave their fields' names, and join `translations`. */
export function withNestedTranslations(entity: Pick<Entity, 'fields'>, values: Values): Values {
  const fields = translationFields(entity).filter(({ name }) => values[name] !== undefined);
  if (fields.length === 0) return values;
  const rest = Object.entries(values).filter(([key]) => !fields.some(({ name }) => name === key));
  const all = {
    ...flattened(entity, values.translations).values,
    ...Object.fromEntries(fields.map(({ name }) => [name, values[name]])),
  };
  const given = translationFields(entity).filter(({ name }) => name in all);
  return { ...Object.fromEntries(rest), translations: nested(given, all) };
}

const isObject = (value: unknown): value is Values => typeof value === 'object' && !Array.isArray(value);

/**
 * Reads `translations` into values by field name. An empty one clears all that it stands for. An unknown language or
 * field is an issue, since passing it over would lose the text.
 */
export function flattened(entity: Pick<Entity, 'fields'>, translations: unknown): { values: Values; issues: Issue[] } {
  const values: Values = {};
  const issues: Issue[] = [];
  function read(path: string, given: unknown, fields: TranslationField[]): void {
    const own = fields.find((field) => wireName(field) === path);
    if (own) values[own.name] = given;
    else if (given === null || given === '') for (const { name } of fields) values[name] = null;
    else if (!isObject(given)) issues.push({ msg: 'NOT_AN_OBJECT', param: path });
    else
      for (const [key, inner] of Object.entries(given)) {
        const param = `${path}.${key}`;
        const renamed = fields.find((field) => formerWireNames(field).includes(param));
        const below = fields.filter((field) => `${wireName(field)}.`.startsWith(`${param}.`));
        if (below.length > 0) read(param, inner, below);
        else if (renamed) values[renamed.name] ??= inner;
        else issues.push({ msg: 'NOT_TRANSLATED', param });
      }
  }
  const fields = translationFields(entity);
  if (translations !== undefined && fields.length > 0) read('translations', translations, fields);
  return { values, issues };
}

const formerWireNames = ({ renamedFrom = [], translation: { language } }: TranslationField): string[] =>
  renamedFrom.map((former) => `translations.${language}.${former.slice(0, -translationName('', language).length)}`);
