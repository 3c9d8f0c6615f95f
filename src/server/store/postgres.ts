import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Db, Store } from './database';
import { keepingPlans } from './kept-plans';

const WRITER_LOCK = 0x48_61_76_65;

const SESSION = {
  TimeZone: 'UTC',
  DateStyle: 'ISO',
  jit: 'off',
  // Without these, a machine that dies in a transaction would hold the writer's lock for two hours.
  tcp_keepalives_idle: 10,
  tcp_keepalives_interval: 5,
  tcp_keepalives_count: 3,
};

const { INT8, NUMERIC, DATE, TIMESTAMPTZ } = pg.types.builtins;

/** From `2030-01-02 03:04:05.6+00`, whose fraction has no trailing zeros. A `Date` would take ten times as long. */
const isoOf = (text: string): string =>
  `${text.slice(0, 10)}T${text.slice(11, 19)}.${text.slice(20, -3).padEnd(3, '0').slice(0, 3)}Z`;

/** Values come back as they do from SQLite: pg's own defaults are text for counts and local time for dates. */
const PARSERS = new Map<number, (text: string) => unknown>([
  [INT8, Number],
  [NUMERIC, Number],
  [DATE, (text) => text],
  [TIMESTAMPTZ, isoOf],
]);

export function openPostgres(connectionString: string, onError: (error: Error) => void): Store {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    options: Object.entries(SESSION)
      .map(([name, value]) => `-c ${name}=${value}`)
      .join(' '),
    types: { getTypeParser: (oid: number) => PARSERS.get(oid) ?? pg.types.getTypeParser(oid) },
  });
  // Without listeners, a dropped connection would end the process.
  pool.on('error', onError);
  pool.on('connect', (client) => client.on('error', onError));
  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool: keepingPlans(pool) }) });
  return {
    dialect: 'postgres',
    db,
    slowly: async (query) => (await db.executeQuery(query)).rows,
    // Autovacuum sees to it.
    analyze: async () => undefined,
    transaction: (run) =>
      db.transaction().execute(async (transaction) => {
        await sql`select pg_advisory_xact_lock(${WRITER_LOCK})`.execute(transaction);
        return run(transaction);
      }),
    close: () => db.destroy(),
  };
}
