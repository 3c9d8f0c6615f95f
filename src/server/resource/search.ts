import { sql, type SqlBool } from 'kysely';
import type { Entity, Field } from '../../contract/catalog';
import { wordsOf } from '../../contract/folding';
import { derivedOf } from '../../contract/storage';
import type { Condition } from '../access/scope';
import type { Reader } from '../core/work';
import { allOf, anyOf, holdsWord, holdsWordInLine, holdsWords, isIndexed } from '../store/text-index';
import { everyRow } from './read';
import { nameHolds, referencedNames, sampleFor } from './referenced-names';

/** Fewer characters would begin many hashes by chance. */
const START_OF_A_HASH = /^[\da-f]{6,}$/;

/** SQLite takes at most 500 parts in one UNION. */
const MAX_WAYS = 100;

const PART_OF_A_PHONE_NUMBER = /^\+?[\d().-]*\d[\d().-]*$/;

function hashesStartingWith(entity: Entity, word: string): Condition[] {
  if (!START_OF_A_HASH.test(word)) return [];
  return entity.fields
    .filter(({ hash, searchable }) => hash && searchable)
    .map(({ name }) => sql.id(entity.name, name))
    .map((column) => sql<SqlBool>`(${column} >= ${word} and ${column} < ${`${word}g`})`);
}

/** A phone number is stored without the signs that people write between its digits. */
function phoneDigits(entity: Entity, word: string): string | undefined {
  const hasPhone = entity.fields.some(({ kind, searchable }) => kind === 'phone' && searchable);
  const digits = word.replace(/[().-]/g, '');
  return hasPhone && digits !== word && PART_OF_A_PHONE_NUMBER.test(word) ? digits : undefined;
}

/** Rows that have every typed word in one searchable field. */
export async function containsCondition(
  reader: Reader,
  entity: Entity,
  field: Field,
  typed: string,
): Promise<Condition> {
  const words = wordsOf(typed);
  const { search } = derivedOf(entity.fields);
  return allOf([
    holdsWords(reader.app.store.dialect, entity, words, await sampleFor(reader, entity)),
    ...words.map((word) => holdsWordInLine(entity, word, search.indexOf(field.name), search.length)),
  ]);
}

/** Rows that have every typed word in their own name. */
export async function nameCondition(reader: Reader, entity: Entity, typed: string): Promise<Condition> {
  const words = wordsOf(typed);
  return allOf([
    holdsWords(reader.app.store.dialect, entity, words, await sampleFor(reader, entity)),
    ...words.map((word) => nameHolds(entity, word)),
  ]);
}

/** Rows that have every typed word: in their own text, at the start of a hash, or in a referenced record's name. */
export async function searchCondition(reader: Reader, entity: Entity, typed: string): Promise<Condition> {
  const { dialect } = reader.app.store;
  const words = wordsOf(typed);
  if (words.length === 0) return allOf([]);
  const sample = await sampleFor(reader, entity);
  const inText = (some: string[]): Condition => holdsWords(dialect, entity, some, sample);
  const inNames = await referencedNames(reader, entity, words);
  const terms = words.map((word, index) => {
    const digits = phoneDigits(entity, word);
    const elsewhere = [...(inNames[index] ?? []), ...hashesStartingWith(entity, word)];
    return { word, elsewhere: digits ? [...elsewhere, inText([digits])] : elsewhere };
  });
  const onlyInText = terms.filter(({ elsewhere }) => elsewhere.length === 0).map(({ word }) => word);
  if (onlyInText.length === words.length) return inText(words);

  const hasEveryWord = allOf(
    terms.map(({ word, elsewhere }) => anyOf([holdsWord(dialect, entity, word), ...elsewhere])),
  );
  const isNarrowed = onlyInText.some((word) => isIndexed(word) && !sample?.isCommon(word));
  const otherWays = terms.flatMap(({ elsewhere }) => elsewhere);
  if (!entity.large || isNarrowed || !words.some(isIndexed) || otherWays.length > MAX_WAYS)
    return allOf([inText(onlyInText), hasEveryWord]);

  // A match has all words in its text, or one elsewhere. Joined by OR, these would not each use their index.
  const ids = everyRow(reader.db, entity).select('id');
  const ways = [inText(words), ...otherWays].map((way) => ids.where(way));
  const isCandidate = sql<SqlBool>`${sql.id(entity.name, 'id')} in (${sql.join(
    ways.map((way) => sql`select "id" from ${way} as "way"`),
    sql` union all `,
  )})`;
  return words.length === 1 ? isCandidate : allOf([isCandidate, hasEveryWord]);
}
