import { sql, type SqlBool } from 'kysely';
import type { Entity, Field } from '../../contract/catalog';
import { wordsOf } from '../../contract/folding';
import { derivedOf, hasSealedSearch } from '../../contract/storage';
import type { Condition } from '../access/scope';
import type { Reader } from '../core/work';
import { amongFew } from '../store/expressions';
import { allOf, anyOf, holdsWord, holdsWordInLine, holdsWords, isIndexed } from '../store/text-index';
import type { TextSample } from '../store/text-sample';
import { everyRow, reachable, type RowQuery } from './read';
import {
  nameHolds,
  nameLines,
  referencedNames,
  referencedNamesByRow,
  refersToSealedNames,
  sampleFor,
} from './referenced-names';
import { hasId } from './sealed-scan';
import { holdersOf } from './sealed-search';

/** Fewer characters would begin many hashes by chance. */
const START_OF_A_HASH = /^[\da-f]{6,}$/;

/** SQLite takes at most 500 parts in one UNION. */
const MAX_WAYS = 100;

const PART_OF_A_PHONE_NUMBER = /^\+?[\d().-]*\d[\d().-]*$/;

const isRare = (word: string, sample?: TextSample): boolean => isIndexed(word) && !sample?.isCommon(word);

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

async function sealedLinesHold(reader: Reader, entity: Entity, words: string[], lines: number[]): Promise<Condition> {
  const spellings = words.map((word) => [word]);
  const holders = await holdersOf(reader, entity, reachable(reader, entity), spellings, lines);
  return allOf(holders.map((ids) => hasId(reader, entity, ids)));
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
  if (hasSealedSearch(entity)) return sealedLinesHold(reader, entity, words, [search.indexOf(field.name)]);
  return allOf([
    holdsWords(reader.app.store.dialect, entity, words, await sampleFor(reader, entity)),
    ...words.map((word) => holdsWordInLine(entity, word, search.indexOf(field.name), search.length)),
  ]);
}

/** Rows that have every typed word in their own name. */
export async function nameCondition(reader: Reader, entity: Entity, typed: string): Promise<Condition> {
  const words = wordsOf(typed);
  if (hasSealedSearch(entity)) return sealedLinesHold(reader, entity, words, nameLines(entity));
  return allOf([
    holdsWords(reader.app.store.dialect, entity, words, await sampleFor(reader, entity)),
    ...words.map((word) => nameHolds(entity, word)),
  ]);
}

/** The ways in which a row can have a word, apart from its own text and referenced names. */
function otherSpellings({ app }: Reader, entity: Entity, word: string, sample?: TextSample): Condition[] {
  const digits = phoneDigits(entity, word);
  const asPhone = digits ? [holdsWords(app.store.dialect, entity, [digits], sample)] : [];
  return [...hashesStartingWith(entity, word), ...asPhone];
}

/** Rows that have all of `words`, in a form that lets a large table use its indexes. */
async function lookUp(reader: Reader, entity: Entity, words: string[], sample?: TextSample): Promise<Condition> {
  const { dialect } = reader.app.store;
  const inText = (some: string[]): Condition => holdsWords(dialect, entity, some, sample);
  const inNames = await referencedNames(reader, entity, words);
  const terms = words.map((word, index) => ({
    word,
    elsewhere: [...(inNames[index] ?? []), ...otherSpellings(reader, entity, word, sample)],
  }));
  const onlyInText = terms.filter(({ elsewhere }) => elsewhere.length === 0).map(({ word }) => word);
  if (onlyInText.length === words.length) return inText(words);

  const hasEveryWord = allOf(
    terms.map(({ word, elsewhere }) => anyOf([holdsWord(dialect, entity, word), ...elsewhere])),
  );
  const otherWays = terms.flatMap(({ elsewhere }) => elsewhere);
  const needsUnion = entity.large && words.some(isIndexed) && !onlyInText.some((word) => isRare(word, sample));
  if (!needsUnion || otherWays.length > MAX_WAYS) return allOf([inText(onlyInText), hasEveryWord]);

  // A match has all words in its text, or one elsewhere. Joined by OR, these would not each use their index.
  const ids = everyRow(reader.db, entity).select('id');
  const candidates = otherWays.reduce((found, way) => found.unionAll(ids.where(way)), ids.where(inText(words)));
  const id = sql.id(entity.name, 'id');
  const areFew = words.every((word) => isRare(word, sample));
  const isCandidate = areFew ? amongFew(dialect, id, candidates) : sql<SqlBool>`${id} in ${candidates}`;
  return words.length === 1 ? isCandidate : allOf([isCandidate, hasEveryWord]);
}

async function sealedLookUp(reader: Reader, entity: Entity, words: string[], among: RowQuery): Promise<Condition> {
  const spellings = words.map((word) => [word, phoneDigits(entity, word) ?? word]);
  const holders = await holdersOf(reader, entity, among, spellings);
  const inNames = await referencedNames(reader, entity, words);
  return allOf(
    words.map((word, index) =>
      anyOf([
        hasId(reader, entity, holders[index] ?? []),
        ...(inNames[index] ?? []),
        ...hashesStartingWith(entity, word),
      ]),
    ),
  );
}

/** Rows that have every typed word: in their own text, at the start of a hash, or in a referenced record's name. */
export async function searchCondition(
  reader: Reader,
  entity: Entity,
  typed: string,
  among: RowQuery,
): Promise<Condition> {
  const words = wordsOf(typed);
  if (words.length === 0) return allOf([]);
  if (hasSealedSearch(entity)) return sealedLookUp(reader, entity, words, among);
  const sample = await sampleFor(reader, entity);
  const rare = sample ? words.filter((word) => isRare(word, sample)) : [];
  if (rare.length === 0 || refersToSealedNames(reader, entity)) return lookUp(reader, entity, words, sample);
  // Looking a common word up costs as much as it has rows, so it is only tested on those that the rare ones find.
  const tested = words
    .filter((word) => !rare.includes(word))
    .map((word) =>
      anyOf([
        holdsWord(reader.app.store.dialect, entity, word),
        ...otherSpellings(reader, entity, word, sample),
        ...referencedNamesByRow(reader, entity, word),
      ]),
    );
  return allOf([await lookUp(reader, entity, rare, sample), ...tested]);
}
