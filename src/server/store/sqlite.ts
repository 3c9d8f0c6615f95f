import Database from 'better-sqlite3';
import { CompiledQuery, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { DatabaseConnection, Driver, QueryResult } from 'kysely';
import type { Columns, Db, Store } from './database';
import { bindable, booleansAmong, withBooleans } from './sqlite-values';
import { SqliteWorkers } from './sqlite-workers';

const MAX_CACHED_STATEMENTS = 500;

interface Prepared {
  statement: Database.Statement;
  booleans: string[];
}

/** Keeps prepared statements. */
class Connection implements DatabaseConnection {
  readonly #prepared = new Map<string, Prepared>();

  constructor(readonly database: Database.Database) {}

  #prepare(sql: string): Prepared {
    const known = this.#prepared.get(sql);
    if (known) return known;
    const statement = this.database.prepare(sql);
    const booleans = booleansAmong(statement.reader ? statement.columns() : []);
    if (this.#prepared.size >= MAX_CACHED_STATEMENTS) this.#prepared.clear();
    this.#prepared.set(sql, { statement, booleans });
    return { statement, booleans };
  }

  async executeQuery<R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
    const { statement, booleans } = this.#prepare(sql);
    const values = bindable(parameters);
    if (!statement.reader) return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
    return { rows: withBooleans(statement.all(values) as Columns[], booleans) as R[] };
  }

  streamQuery(): never {
    throw new Error('Page by key instead: an open cursor would hold the connection.');
  }
}

function connect(database: Database.Database): Db {
  const connection = new Connection(database);
  const run = async (sql: string): Promise<void> => void (await connection.executeQuery(CompiledQuery.raw(sql)));
  const driver: Driver = {
    init: async () => undefined,
    acquireConnection: async () => connection,
    releaseConnection: async () => undefined,
    beginTransaction: () => run('begin immediate'),
    commitTransaction: () => run('commit'),
    // After some faults, such as a full disk, SQLite has rolled back already.
    rollbackTransaction: async () => (database.inTransaction ? run('rollback') : undefined),
    destroy: async () => undefined,
  };
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

export function openSqlite(file: string): Store {
  const writing = new Database(file);
  writing.pragma('journal_mode = WAL');
  // WAL alone does not sync at commit, and an acknowledged write must survive a power cut.
  writing.pragma('synchronous = FULL');
  writing.pragma('foreign_keys = ON');
  // What is erased must not linger in the file's free space.
  writing.pragma('secure_delete = ON');
  const reading = new Database(file, { readonly: true });
  const writer = connect(writing);
  const workers = new SqliteWorkers(file);
  return {
    dialect: 'sqlite',
    db: connect(reading),
    slowly: (query) => workers.run(query),
    // Samples only the tables that have grown tenfold since they were last looked at.
    analyze: async () => void writing.pragma('optimize = 0x10012'),
    transaction: (run) => writer.transaction().execute(run),
    async close() {
      await workers.close();
      reading.close();
      writing.close();
    },
  };
}
