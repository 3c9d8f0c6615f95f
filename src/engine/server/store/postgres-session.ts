/** How every connection to PostgreSQL is set up. */
import type pg from 'pg';

/** How long PostgreSQL may take over something that costs it nothing, such as a new connection. */
export const ANSWER_MS = 10_000;

const SETTINGS = {
  TimeZone: 'UTC',
  DateStyle: 'ISO',
  standard_conforming_strings: 'on',
  // A stricter level would show a writer the rows from before it got the lock.
  default_transaction_isolation: 'read committed',
  lock_timeout: '30s',
  jit: 'off',
  // PostgreSQL then notices a machine that has vanished within 25 seconds.
  tcp_keepalives_idle: '10',
  tcp_keepalives_interval: '5',
  tcp_keepalives_count: '3',
};

/** Not as start-up options: those of the URL would replace them, and PgBouncer refuses them. */
export async function setUpSession(client: pg.ClientBase): Promise<void> {
  const query = {
    text: 'select set_config(name, value, false) from unnest($1::text[], $2::text[]) as setting (name, value)',
    values: [Object.keys(SETTINGS), Object.values(SETTINGS)],
    query_timeout: ANSWER_MS,
  };
  await client.query(query);
}

/** Fails whatever waits on the connection. A polite end would itself wait for an answer. */
export const sever = (client: pg.ClientBase): void => void (client as pg.Client).connection.stream.destroy();
