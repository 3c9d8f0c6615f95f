import { PostgresAdapter, type CompiledQuery, type Kysely, type Selectable } from 'kysely';
import type { Tables } from '../../contract/generated';
import { memo } from '../core/memo';
import { keepPlan } from './kept-plans';
import type { Company, Grammar, Patience, Transaction } from './transaction';
import type { Turn } from './turn';

export type Db = Kysely<Tables>;

export type Stored<T extends keyof Tables> = Selectable<Tables[T]>;

export type Columns = Record<string, unknown>;

/** The same connection, for code that learns its tables from the catalog. */
export type AnyDb = Kysely<Record<string, Columns>>;

export const untyped = (db: Db): AnyDb => db as unknown as AnyDb;

/** Tells apart connections that spell SQL differently. Each write has a connection of its own. */
export const dialectOf = (db: Db): Store['dialect'] =>
  db.getExecutor().adapter instanceof PostgresAdapter ? 'postgres' : 'sqlite';

/** How long a write waits for its turn. */
export const WRITE_WAIT_MS = 30_000;

interface Database {
  dialect: 'sqlite' | 'postgres';
  /** For reading what is committed. It never waits for a writer. */
  db: Db;
  /** Runs a query that may take long, such as a scan of a large table, without holding up other requests. */
  slowly<Row>(query: CompiledQuery<Row>): Promise<Row[]>;
  /** Lets the query planner learn how the tables have grown. */
  analyze(): Promise<void>;
  /** Inside a transaction: no copy of what it deletes may stay in the database's files. */
  noteErasure(): void;
  /** Fails whatever waits for a database that has stopped answering. The next query connects again. */
  disconnect(): void;
  close(): Promise<void>;
}

/** What each kind of database provides. */
export interface Driver extends Database {
  grammar: Grammar;
  /** On SQLite it is called for one transaction at a time. */
  begin(company: Company, patience: Patience): Promise<Transaction>;
  /** Whether a write is under way that has neither stalled nor lasted longer than others wait. */
  isWriterAtWork(): Promise<boolean>;
  /** Writes to the disk, and changes nothing. */
  touch(db: Db): Promise<void>;
}

export interface Store extends Database {
  /** A write without an actor or events. `write()` says what holds for `run`. */
  write<T>(run: (turn: Turn) => Promise<T>, company?: Company): Promise<T>;
  /** A transaction beside which no other write runs on any server: what it reads still holds when it commits. */
  transaction<T>(run: (db: Db) => Promise<T>): Promise<T>;
  /** Rejects unless a write would be stored. */
  checkWriting(): Promise<void>;
}

/** Both databases take a little over 32,000 bound values in a statement. */
const MAX_PARAMETERS = 30_000;
const MAX_ROWS = 500;

export function* chunks<T>(items: readonly T[], size = MAX_ROWS): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** The plan of an insert is kept for as many rows as writes that share a commit usually add. */
const FEW_ROWS = 32;

const inserts = memo<CompiledQuery<{ id: unknown }>>(300);

/** Building an insert costs more than running it, so its text is kept. Not for a missing value, which changes the text. */
function insertOf(db: Db, table: string, rows: Columns[]): CompiledQuery<{ id: unknown }> {
  const compiled = (values: Columns[]): CompiledQuery<{ id: unknown }> =>
    untyped(db).insertInto(table).values(values).returning('id').compile();
  const columns = Object.keys(rows[0] ?? {});
  const parameters: unknown[] = [];
  for (const row of rows) {
    if (Object.keys(row).length !== columns.length) return compiled(rows);
    for (const column of columns) {
      const value = row[column];
      if (value === undefined || (typeof value === 'object' && value !== null)) return compiled(rows);
      parameters.push(value);
    }
  }
  const blank = (): Columns[] => rows.map(() => Object.fromEntries(columns.map((column) => [column, null])));
  const query = inserts([dialectOf(db), table, rows.length, ...columns].join(), () => {
    // Without its tree and values, which for a long insert are megabytes.
    const { sql } = compiled(blank());
    return { ...compiled(blank().slice(0, 1)), sql };
  });
  return { ...(rows.length > FEW_ROWS ? query : keepPlan(query)), parameters };
}

/** Inserts rows that all have the same columns, and returns their ids in the same order. */
export async function insertAll(db: Db, table: string, rows: Columns[]): Promise<number[]> {
  const width = Object.keys(rows[0] ?? {}).length;
  const ids: number[] = [];
  for (const chunk of chunks(rows, Math.min(MAX_ROWS, Math.floor(MAX_PARAMETERS / width)))) {
    const inserted = await db.executeQuery(insertOf(db, table, chunk));
    // Ids rise in the order of insertion, but RETURNING promises no order.
    ids.push(...inserted.rows.map(({ id }) => id as number).sort((a, b) => a - b));
  }
  return ids;
}
