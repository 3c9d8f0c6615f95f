/** Reading in the language that a call asks for. */
import { sql, type AliasedExpression, type Expression } from 'kysely';
import { findField, type Entity, type Field, type Language } from '../../contract/catalog';
import { comparedColumn } from '../../contract/storage';
import { DEFAULT_LANGUAGE, translationLanguages, translationOf } from '../../contract/translations';
import { invalid } from '../core/failure';
import type { Reader } from '../core/work';
import type { Columns } from '../store/database';

const LANGUAGES = [DEFAULT_LANGUAGE, ...translationLanguages];

/** Where a field or a list parameter has that name, it is not about language. */
export const isLanguageParameter = (entity: Entity, param: string): boolean =>
  !findField(entity, param) && !entity.list.parameters.includes(param);

function languageIn(entity: Entity, query: Columns, param: string): Language | undefined {
  const given = query[param];
  if (given === undefined || given === '' || !isLanguageParameter(entity, param)) return undefined;
  const language = LANGUAGES.find((known) => known === given);
  if (!language) throw invalid({ msg: 'NOT_AN_OPTION', param, args: { options: LANGUAGES.join(', ') } });
  return language;
}

/** `lang` asks for everything in a language. `labels` leaves a record's own texts as they are stored. */
export function askedLanguage(entity: Entity, query: Columns): Pick<Reader, 'language' | 'keepsOwnTexts'> {
  const language = languageIn(entity, query, 'lang');
  return language ? { language } : { language: languageIn(entity, query, 'labels'), keepsOwnTexts: true };
}

/** What a field is sorted by: the text that the reader is shown. */
export function comparedIn(language: Language | undefined, entity: Entity, field: Field): Expression<unknown> {
  const own = sql.id(entity.name, comparedColumn(field));
  const translation = translationOf(entity, field.name, language);
  return translation ? sql`coalesce(${sql.id(entity.name, comparedColumn(translation))}, ${own})` : own;
}

/** Selects these fields, each in the language where it has been translated. */
export const selectedIn = (
  language: Language | undefined,
  entity: Entity,
  names: string[],
): (string | AliasedExpression<unknown, string>)[] =>
  names.map((name) => {
    const translation = translationOf(entity, name, language);
    return translation ? sql`coalesce(${sql.id(translation.name)}, ${sql.id(name)})`.as(name) : name;
  });
