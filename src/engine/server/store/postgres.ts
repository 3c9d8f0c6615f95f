import {
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
  type PostgresPool,
} from 'kysely';
import pg from 'pg';
import type { Db, Driver } from './database';
import { connectionsOf } from './postgres-connection';
import { isWriterAtWork } from './postgres-locks';
import { ANSWER_MS, setUpSession, sever } from './postgres-session';
import { beginOn } from './postgres-transaction';
import type { Grammar } from './transaction';
import { LANES } from './write-queue';

const { INT8, NUMERIC, DATE, TIMESTAMPTZ } = pg.types.builtins;

const dateOf = pg.types.getTypeParser(TIMESTAMPTZ) as (text: string) => Date;

/** From `2030-01-02 03:04:05.6+00`, whose fraction has no trailing zeros. A `Date` takes ten times as long. */
const isoOf = (text: string): string =>
  text.endsWith('+00')
    ? `${text.slice(0, 10)}T${text.slice(11, 19)}.${text.slice(20, -3).padEnd(3, '0').slice(0, 3)}Z`
    : dateOf(text).toISOString();

/** Values come back as they do from SQLite: pg's own defaults are text for counts and local time for dates. */
const PARSERS = new Map<number, (text: string) => unknown>([
  [INT8, Number],
  [NUMERIC, Number],
  [DATE, (text) => text],
  [TIMESTAMPTZ, isoOf],
]);

const READERS = 10;
const WRITERS = Object.values(LANES).reduce((sum, lanes) => sum + lanes);

const GRAMMAR: Grammar = {
  createAdapter: () => new PostgresAdapter(),
  createQueryCompiler: () => new PostgresQueryCompiler(),
  createIntrospector: (db) => new PostgresIntrospector(db),
};

export function openPostgres(connectionString: string, onError: (error: Error) => void): Driver {
  const clients = new Set<pg.PoolClient>();
  function poolOf(max: number): pg.Pool {
    const pool = new pg.Pool({
      connectionString,
      max,
      connectionTimeoutMillis: ANSWER_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      onConnect: setUpSession,
      types: { getTypeParser: (oid: number) => PARSERS.get(oid) ?? pg.types.getTypeParser(oid) },
    });
    // Without listeners, a dropped connection would end the process.
    pool.on('error', onError);
    pool.on('connect', (client) => clients.add(client.on('error', onError)));
    pool.on('remove', (client) => clients.delete(client));
    return pool;
  }
  // Two pools, so that writes which wait for a lock keep no read waiting, and slow reads no write.
  const reading = poolOf(READERS);
  const writing = poolOf(WRITERS);
  const connectWriter = connectionsOf(writing);
  const pool = { connect: connectionsOf(reading), end: () => reading.end() } as unknown as PostgresPool;
  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  return {
    dialect: 'postgres',
    db,
    slowly: async (query) => (await db.executeQuery(query)).rows,
    // Autovacuum sees to both.
    analyze: async () => undefined,
    noteErasure: () => undefined,
    grammar: GRAMMAR,
    begin: (company, patience) => beginOn(connectWriter, company, patience),
    isWriterAtWork: () => isWriterAtWork(db),
    async touch(transaction) {
      await sql`update "migration" set "name" = "name" where "name" = (select min("name") from "migration")`.execute(
        transaction,
      );
    },
    disconnect: () => clients.forEach(sever),
    close: async () => void (await Promise.all([db.destroy(), writing.end()])),
  };
}
