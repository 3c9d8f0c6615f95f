/** Substring search, and the trigram index that makes it quick on a large table. */
import { sql, type Expression, type SqlBool } from 'kysely';
import { fold } from '../../contract/folding';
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
  const trigger = (name: string, event: string, body: string): string =>
    `create trigger "${indexOf(table)}_${name}" after ${event} on "${table}" begin ${body} end`;
  return [
    `create virtual table ${index} using fts5(${column}, content='${table}', content_rowid=id, tokenize='trigram case_sensitive 1', detail=none, columnsize=0)`,
    `insert into ${index} (${index}) values ('rebuild')`,
    trigger('insert', 'insert', add),
    trigger('delete', 'delete', remove),
    trigger('update', `update of ${column}`, `${remove} ${add}`),
  ];
}

export function dropTextIndex(dialect: Dialect, table: string): string[] {
  if (dialect === 'postgres') return [`drop index if exists "${indexOf(table)}"`];
  const triggers = ['insert', 'delete', 'update'].map((name) => `drop trigger if exists "${indexOf(table)}_${name}"`);
  return [...triggers, `drop table if exists "${indexOf(table)}"`];
}

const like = (column: Expression<unknown>, text: string): Expression<SqlBool> =>
  sql<SqlBool>`${column} like ${`%${text.replace(/[\\%_]/g, '\\$&')}%`} escape '\\'`;

/** Each trigram costs a walk of its rows in the index, and three rare ones leave few rows to check. */
const TRIGRAMS_ASKED = 3;

/** pg_trgm indexes words, so it makes nothing of a trigram with a sign in its middle or at both ends. */
const isInWord = (trigram: string): boolean => /^(?:[a-z\d]{2}.|.[a-z\d]{2}|\p{L}{3})$/u.test(trigram);

function inPostgres(column: Expression<unknown>, text: string, sample?: TextSample): Expression<SqlBool> {
  // The planner judges common text rightly only from the whole of it.
  const parts = sample && !sample.isCommon(text) ? sample.rarest(text, TRIGRAMS_ASKED, isInWord) : [];
  if (parts.length < 2) return like(column, text);
  const candidates = parts.map((part) => like(column, part));
  return sql<SqlBool>`(${sql.join(candidates, sql` and `)} and strpos(${column}, ${text}) > 0)`;
}

/** Rows whose text holds `typed`, in which `%` and `_` are plain signs. Under three characters no index can help. */
export function containsText(
  dialect: Dialect,
  table: { name: string; large: boolean },
  typed: string,
  sample?: TextSample,
): Expression<SqlBool> {
  const [text, column] = [fold(typed), sql.id(table.name, SEARCH_COLUMN)];
  if (!table.large || [...text].length < 3) return like(column, text);
  if (dialect === 'postgres') return inPostgres(column, text, sample);
  const trigrams = sample?.rarest(text, TRIGRAMS_ASKED) ?? trigramsOf(text);
  const asked = trigrams.map((trigram) => `"${trigram.replaceAll('"', '""')}"`).join(' AND ');
  const index = sql.id(indexOf(table.name));
  const candidates = sql`select rowid from ${index} where ${index} match ${asked}`;
  return sql<SqlBool>`(${sql.id(table.name, 'id')} in (${candidates}) and instr(${column}, ${text}) > 0)`;
}
