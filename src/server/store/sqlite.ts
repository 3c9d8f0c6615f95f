import Database from 'better-sqlite3';
import { CompiledQuery, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { DatabaseConnection, Driver, QueryResult } from 'kysely';
import type { Columns, Db, Store } from './database';

const MAX_CACHED_STATEMENTS = 500;

interface Prepared {
  statement: Database.Statement;
  booleans: string[];
}

/** Keeps prepared statements, and gives SQLite the booleans that it lacks. */
class Connection implements DatabaseConnection {
  readonly #prepared = new Map<string, Prepared>();

  constructor(readonly database: Database.Database) {}

  #prepare(sql: string): Prepared {
    const known = this.#prepared.get(sql);
    if (known) return known;
    const statement = this.database.prepare(sql);
    const columns = statement.reader ? statement.columns() : [];
    const booleans = columns.filter(({ type }) => type?.toLowerCase() === 'boolean').map(({ name }) => name);
    if (this.#prepared.size >= MAX_CACHED_STATEMENTS) this.#prepared.clear();
    this.#prepared.set(sql, { statement, booleans });
    return { statement, booleans };
  }

  async executeQuery<R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
    const { statement, booleans } = this.#prepare(sql);
    const values = parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));
    if (!statement.reader) return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
    const rows = statement.all(values) as Columns[];
    for (const name of booleans) {
      for (const row of rows) if (row[name] !== null) row[name] = row[name] === 1;
    }
    return { rows: rows as R[] };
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
  const reading = new Database(file, { readonly: true });
  const writer = connect(writing);
  return {
    dialect: 'sqlite',
    db: connect(reading),
    transaction: (run) => writer.transaction().execute(run),
    async close() {
      reading.close();
      writing.close();
    },
  };
}
