import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { startPostgres } from '../../scripts/postgres';

export { startPostgres };

/** The URL of a new, empty database. */
export async function createDatabase(serverUrl = process.env.TEST_POSTGRES_URL) {
  const name = `haven_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return new URL(name, serverUrl).href;
}

/** Vitest's global set-up: one server for the whole run. */
export default async function setUp() {
  const server = await startPostgres();
  if (server) process.env.TEST_POSTGRES_URL = server.url;
  return () => server?.stop();
}
