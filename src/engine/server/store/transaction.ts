import {
  Kysely,
  type DatabaseConnection,
  type CompiledQuery,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import type { Db } from './database';

/**
 * How much company a write keeps. `together` shares a commit with those that arrive with it, `apart` has a transaction
 * of its own, and beside one that is `alone` no other runs on any server.
 */
export type Company = 'together' | 'apart' | 'alone';

export interface Patience {
  /** Until when the write waits for its turn, by `performance.now()`. */
  deadline: number;
  /** How long it then waits for any one lock. */
  patienceMs: number;
}

/** A name, and the ids under it that are wanted. Without ids, all of them. */
export interface Guard {
  name: string;
  ids?: string[];
}

/** What only a database with several writers needs. All of it lasts until the transaction ends. */
export interface Locking {
  guard(guard: Guard): Promise<void>;
  /** Shuts all other writes out, if none is under way. */
  tryAlone(): Promise<boolean>;
  /** Transactions that take this lock commit one after another. */
  takeCommitLock(): Promise<void>;
}

/** An open transaction, in which writes run one after another. */
export interface Transaction {
  execute<Row>(query: CompiledQuery): Promise<QueryResult<Row>>;
  /** Comes before each write but the first: `undo` goes back to here. */
  mark(): Promise<void>;
  /** Ends a write that went well, and has run a statement. */
  keep(): Promise<void>;
  /** Rejects if the whole transaction is lost. */
  undo(): Promise<void>;
  /** If it rejects, `rollBack` must follow. */
  commit(): Promise<void>;
  rollBack(cause: unknown): Promise<void>;
  locking?: Locking;
}

export type Grammar = Omit<Dialect, 'createDriver'>;

const nothing = async (): Promise<void> => undefined;

const refuse = (): never => {
  throw new Error('Use write() for a transaction, and page by key instead of streaming.');
};

/** A query builder whose statements all go to `executeQuery`. */
export function dbOver(grammar: Grammar, executeQuery: DatabaseConnection['executeQuery']): Db {
  const connection: DatabaseConnection = { executeQuery, streamQuery: refuse };
  const driver: Driver = {
    init: nothing,
    acquireConnection: async () => connection,
    releaseConnection: nothing,
    beginTransaction: refuse,
    commitTransaction: refuse,
    rollbackTransaction: refuse,
    destroy: nothing,
  };
  return new Kysely({ dialect: { ...grammar, createDriver: () => driver } });
}
