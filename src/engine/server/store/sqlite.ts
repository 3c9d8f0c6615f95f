import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { CompiledQuery, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, type QueryResult } from 'kysely';
import { memo } from '../core/memo';
import { WRITE_WAIT_MS, type Driver } from './database';
import { DatabaseBusy, isDatabaseFull, isLockedOut } from './faults';
import { keepRoomForCheckpoint } from './sqlite-room';
import { Statistics } from './sqlite-statistics';
import { Traces } from './sqlite-traces';
import { bindable, numberPragma, rowMaker, type RowMaker } from './sqlite-values';
import { SqliteWorkers } from './sqlite-workers';
import { dbOver, type Grammar, type Transaction } from './transaction';

const MAX_CACHED_STATEMENTS = 500;

interface Prepared {
  statement: Database.Statement;
  /** Absent for a statement that returns no rows. */
  rowOf?: RowMaker;
}

/** Keeps prepared statements. */
class Connection {
  readonly #prepared = new Map<string, Prepared>();

  constructor(readonly database: Database.Database) {}

  #prepare(sql: string): Prepared {
    const known = this.#prepared.get(sql);
    if (known) return known;
    const statement = this.database.prepare(sql);
    const prepared = { statement, rowOf: statement.reader ? rowMaker(statement.raw().columns()) : undefined };
    if (this.#prepared.size >= MAX_CACHED_STATEMENTS) this.#prepared.clear();
    this.#prepared.set(sql, prepared);
    return prepared;
  }

  async executeQuery<R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
    // A kept statement's row maker knows the columns and their types as they were.
    if (/^(?:alter|drop) /i.test(sql)) this.#prepared.clear();
    const { statement, rowOf } = this.#prepare(sql);
    const values = bindable(parameters);
    if (!rowOf) return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
    return { rows: (statement.all(values) as unknown[][]).map(rowOf) as R[] };
  }

  async timed<R>(query: CompiledQuery<R>): Promise<{ rows: R[]; ms: number }> {
    const begun = performance.now();
    // The work is done before the promise is returned, so no other request's time is counted.
    const result = this.executeQuery<R>(query);
    const ms = performance.now() - begun;
    return { rows: (await result).rows, ms };
  }
}

const RETRY_LOCK_MS = 10;

/** Another process, such as a command, may be writing. SQLite's own waiting would block this whole one meanwhile. */
async function begin(database: Database.Database, deadline: number): Promise<void> {
  for (;;) {
    try {
      return void database.exec('begin immediate');
    } catch (error) {
      if (!isLockedOut(error)) throw error;
      if (performance.now() >= deadline) throw new DatabaseBusy();
      await pause(RETRY_LOCK_MS);
    }
  }
}

const GRAMMAR: Grammar = {
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
};

const SAVEPOINT = CompiledQuery.raw('savepoint "write"');
const RELEASE = CompiledQuery.raw('release "write"');
const UNDO = CompiledQuery.raw('rollback to "write"');
const COMMIT = CompiledQuery.raw('commit');

/** The transaction that has just been begun on `writer`. `ended` is told why, if it was not committed. */
function transactionOn(writer: Connection, ended: (failure?: { cause: unknown }) => void): Transaction {
  const { database } = writer;
  let isMarked = false;
  async function run<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    // After some faults, such as a full disk, SQLite has rolled back by itself, and would commit each statement.
    if (!database.inTransaction) throw new Error('The transaction has been rolled back.');
    return writer.executeQuery(query);
  }
  return {
    execute: run,
    async mark() {
      if (isMarked) return;
      await run(SAVEPOINT);
      isMarked = true;
    },
    async keep() {
      if (isMarked) await run(RELEASE);
      isMarked = false;
    },
    async undo() {
      await run(UNDO);
    },
    async commit() {
      await run(COMMIT);
      ended();
    },
    async rollBack(cause) {
      if (database.inTransaction) database.exec('rollback');
      ended({ cause });
    },
  };
}

/** A hand-over to another thread takes about this long. */
const QUICK_MS = 2;
const MAX_KNOWN_QUERIES = 1000;

/** A query goes to a worker, unless the very same one proved quick the last time, as an open list's usually has. */
function bySpeed(reader: Connection, workers: SqliteWorkers): Driver['slowly'] {
  const known = memo<{ isQuick?: boolean }>(MAX_KNOWN_QUERIES);
  return async (query) => {
    const last = known(query.sql + JSON.stringify(query.parameters), () => ({}));
    const { rows, ms } = await (last.isQuick ? reader.timed(query) : workers.run(query));
    last.isQuick = ms < QUICK_MS;
    return rows;
  };
}

export function openSqlite(file: string, onError: (error: Error) => void): Driver {
  // SQLite would make it readable by all. Its log and its index take their mode from it.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  const writing = new Database(file);
  writing.pragma('journal_mode = WAL');
  // WAL alone does not sync at commit, and an acknowledged write must survive a power cut.
  writing.pragma('synchronous = FULL');
  writing.pragma('foreign_keys = ON');
  // What is erased must not linger in the file's free space.
  writing.pragma('secure_delete = ON');
  writing.pragma('busy_timeout = 0');
  const reading = new Database(file, { readonly: true });
  // Its queries touch few pages: scans go to the workers.
  reading.pragma('cache_size = -4000');
  const reader = new Connection(reading);
  const writer = new Connection(writing);
  const workers = new SqliteWorkers(file);
  const traces = new Traces(writing, onError);
  const statistics = new Statistics(writing);
  let writingSince = 0;
  let hasWritten = false;
  /** Upkeep must not change a write's outcome. */
  const tryTo = (upkeep: () => unknown): void => {
    try {
      upkeep();
    } catch (error) {
      onError(error as Error);
    }
  };
  return {
    dialect: 'sqlite',
    db: dbOver(GRAMMAR, (query) => reader.executeQuery(query)),
    slowly: bySpeed(reader, workers),
    analyze: async () => statistics.refresh(),
    noteErasure: () => traces.noteErasure(),
    grammar: GRAMMAR,
    async begin(_company, { deadline }) {
      writingSince = performance.now();
      tryTo(() => keepRoomForCheckpoint(writing));
      await begin(writing, deadline);
      return transactionOn(writer, (failure) => {
        hasWritten ||= !failure;
        if (!failure) tryTo(() => statistics.refreshIfDue());
        else if (failure.cause instanceof Error && isDatabaseFull(failure.cause)) tryTo(() => traces.emptyLog());
        if (hasWritten) traces.removeSoon();
      });
    },
    isWriterAtWork: async () => writing.inTransaction && performance.now() - writingSince < WRITE_WAIT_MS,
    touch: async () => void writing.pragma(`user_version = ${numberPragma(writing, 'user_version')}`),
    disconnect: () => undefined,
    async close() {
      await workers.close();
      // A start that was refused leaves the file as it was.
      if (hasWritten) await traces.finish();
      reading.close();
      writing.close();
      traces.close();
    },
  };
}
