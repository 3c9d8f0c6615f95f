/** Substring search, and the trigram index that makes it quick on a large table. */
import { sql, type Expression, type SqlBool } from 'kysely';
import { wordsOf } from '../../contract/folding';
import { SEARCH_COLUMN } from '../../contract/storage';
import type { Store } from './database';
import { trigramsOf, type TextSample } from './text-sample';

type Dialect = Store['dialect'];

const indexOf = (table: string): string => `${table}__text`;

export function createTextIndex(dialect: Dialect, table: string): string[] {
  const [index, column] = [`"${indexOf(table)}"`, `"${SEARCH_COLUMN}"`];
  if (dialect === 'postgres') {
    // Every search reads the whole list of pending entries, so it is kept short.
    const options = 'with (gin_pending_list_limit = 512)';
    return [
      'create extension if not exists pg_trgm',
      `create index ${index} on "${table}" using gin (${column} gin_trgm_ops) ${options}`,
    ];
  }
  const add = `insert into ${index} (rowid, ${column}) values (new.id, new.${column});`;
  const remove = `insert into ${index} (${index}, rowid, ${column}) values ('delete', old.id, old.${column});`;
  // With `secure-delete` and `detail=none`, SQLite 3.53 drops the pending entries that follow a trigram which one row
  // both loses and gains. Later rows of the same statement would keep their old words and lack their new ones.
  const flush = `insert into ${index} (${index}) values ('flush');`;
  const trigger = (name: string, event: string, body: string): string =>
    `create trigger "${indexOf(table)}_${name}" after ${event} on "${table}" begin ${body} end`;
  return [
    `create virtual table ${index} using fts5(${column}, content='${table}', content_rowid=id, tokenize='trigram case_sensitive 1', detail=none, columnsize=0)`,
    // Otherwise a deleted row's trigrams stay in the index, and its text can be put together from them.
    `insert into ${index} (${index}, rank) values ('secure-delete', 1)`,
    `insert into ${index} (${index}) values ('rebuild')`,
    trigger('insert', 'insert', add),
    trigger('delete', 'delete', remove),
    trigger('update', `update of ${column}`, `${remove} ${add} ${flush}`),
  ];
}

export function dropTextIndex(dialect: Dialect, table: string): string[] {
  if (dialect === 'postgres') return [`drop index if exists "${indexOf(table)}"`];
  const triggers = ['insert', 'delete', 'update'].map((name) => `drop trigger if exists "${indexOf(table)}_${name}"`);
  return [...triggers, `drop table if exists "${indexOf(table)}"`];
}

interface Searched {
  name: string;
  large: boolean;
}

type Condition = Expression<SqlBool>;

const textOf = ({ name }: Searched): Expression<unknown> => sql.id(name, SEARCH_COLUMN);

const escaped = (word: string): string => word.replace(/[\\%_]/g, '\\$&');

const like = (table: Searched, pattern: string): Condition =>
  sql<SqlBool>`${textOf(table)} like ${pattern} escape '\\'`;

export const allOf = (conditions: Condition[]): Condition =>
  conditions.length > 0 ? sql<SqlBool>`(${sql.join(conditions, sql` and `)})` : sql<SqlBool>`true`;

export const anyOf = (conditions: Condition[]): Condition =>
  conditions.length > 0 ? sql<SqlBool>`(${sql.join(conditions, sql` or `)})` : sql<SqlBool>`false`;

/** Under three characters a word has no trigram. */
export const isIndexed = (word: string): boolean => [...word].length >= 3;

/** A test of one row's text for a folded word. It asks no index. */
export const holdsWord = (dialect: Dialect, table: Searched, word: string): Condition =>
  sql<SqlBool>`${sql.raw(dialect === 'postgres' ? 'strpos' : 'instr')}(${textOf(table)}, ${word}) > 0`;

/** The same for one line of a search text that has `lines` of them. */
export const holdsWordInLine = (table: Searched, word: string, line: number, lines: number): Condition =>
  like(table, `${'%\n'.repeat(line)}%${escaped(word)}%${'\n%'.repeat(lines - line - 1)}`);

/** Each trigram costs a walk of its rows in the index, and three rare ones leave few rows to check. */
const TRIGRAMS_ASKED = 3;

/** pg_trgm indexes words, so it makes nothing of a trigram with a sign in its middle or at both ends. */
const isInWord = (trigram: string): boolean => /^(?:[a-z\d]{2}.|.[a-z\d]{2}|\p{L}{3})$/u.test(trigram);

function postgresCandidates(table: Searched, words: string[], sample?: TextSample): Condition {
  // The planner judges common text rightly only from the whole of it.
  const rare = words.filter((word) => sample && !sample.isCommon(word));
  const parts = sample?.rarest(rare, TRIGRAMS_ASKED, isInWord) ?? [];
  return allOf((parts.length < 2 ? words : parts).map((part) => like(table, `%${escaped(part)}%`)));
}

/**
 * Asks the index for the rows that may hold every word of one of the groups: all that do, and a few more. Nothing if
 * the table has no index, or a group has no word that is long enough.
 */
export function candidatesFor(
  dialect: Dialect,
  table: Searched,
  groups: string[][],
  sample?: TextSample,
): Condition | undefined {
  const indexed = groups.map((words) => words.filter(isIndexed));
  if (!table.large || indexed.some((words) => words.length === 0)) return undefined;
  if (dialect === 'postgres') return anyOf(indexed.map((words) => postgresCandidates(table, words, sample)));
  const asked = indexed
    .map((words) => sample?.rarest(words, TRIGRAMS_ASKED) ?? words.flatMap(trigramsOf))
    .map((trigrams) => `(${trigrams.map((trigram) => `"${trigram.replaceAll('"', '""')}"`).join(' AND ')})`);
  const index = sql.id(indexOf(table.name));
  const found = sql`select rowid from ${index} where ${index} match ${asked.join(' OR ')}`;
  return sql<SqlBool>`${sql.id(table.name, 'id')} in (${found})`;
}

/** Rows whose own text holds all of the folded words. */
export function holdsWords(dialect: Dialect, table: Searched, words: string[], sample?: TextSample): Condition {
  const candidates = candidatesFor(dialect, table, [words], sample);
  return allOf([...(candidates ? [candidates] : []), ...words.map((word) => holdsWord(dialect, table, word))]);
}

/** Rows whose own text holds every word of `typed`, in which `%` and `_` are plain signs. */
export const containsText = (dialect: Dialect, table: Searched, typed: string): Condition =>
  holdsWords(dialect, table, wordsOf(typed));
