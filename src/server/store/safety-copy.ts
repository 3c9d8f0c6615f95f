import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { StartupError } from '../core/startup-error';
import { SQLITE_FILE } from './open';

export const BACKUPS_FOLDER = 'backups';

/** Copies the SQLite database as the last version left it, and returns the copy's path. No migration touches a file. */
export function copyBeforeMigration(dataDir: string, migration: string): string {
  const path = join(dataDir, BACKUPS_FOLDER, `before-${migration}.sqlite`);
  const partial = `${path}.partial`;
  const source = new Database(join(dataDir, SQLITE_FILE), { readonly: true });
  try {
    mkdirSync(join(dataDir, BACKUPS_FOLDER), { recursive: true });
    const handle = openSync(partial, 'w', 0o600);
    source.prepare('vacuum into ?').run(partial);
    fsyncSync(handle);
    closeSync(handle);
    renameSync(partial, path);
    return path;
  } catch (cause) {
    rmSync(partial, { force: true });
    const reason = (cause as Error).message;
    throw new StartupError(`${path} could not be written, so the database was not migrated: ${reason}`, { cause });
  } finally {
    source.close();
  }
}
