import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { SQLITE_FILE } from '../../../src/engine/server/store/open';
import { signIn, startHaven, type Started } from './server';

export interface Scratch {
  server: Started;
  token: string;
  /** A second connection to the server's database. */
  database: Database.Database;
}

/** Runs `use` against the built server on a new SQLite database, which is removed afterwards. */
export async function withScratchServer<T>(use: (scratch: Scratch) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'haven-bench-'));
  const server = await startHaven({ DATA_DIR: folder });
  const database = new Database(join(folder, SQLITE_FILE), { timeout: 60_000 });
  try {
    return await use({ server, database, token: (await signIn(server)).token });
  } finally {
    database.close();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
