import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { startPostgres } from '../../scripts/postgres';

export { startPostgres };

/** The URL of a new database: empty, or a copy of the one at `template`. */
export async function createDatabase(serverUrl = process.env.TEST_POSTGRES_URL, template = '') {
  const name = `haven_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  const copied = template && `template ${new URL(template).pathname.slice(1)}`;
  await client.query(`create database ${name} ${copied}`).finally(() => client.end());
  return new URL(name, serverUrl).href;
}

/** Vitest's global set-up: one server for the whole run. */
export default async function setUp() {
  const server = await startPostgres();
  if (server) process.env.TEST_POSTGRES_URL = server.url;
  return () => server?.stop();
}
