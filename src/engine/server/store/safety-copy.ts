/** The copy of a SQLite database from before an upgrade. It keeps people who are erased later, so it does not last. */
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { Migration } from '../../contract/storage';
import { daysFromNow } from '../core/days';
import { StartupError } from '../core/startup-error';
import type { Store } from './database';
import { migrate, type MigrateOptions } from './migrate';
import { SQLITE_FILE } from './open';

export const BACKUPS_FOLDER = 'backups';

const KEPT_DAYS = 7;

/** With what a crash, or a tool that opened the copy, left beside it. */
const COPY_NAME = /^before-\d{14}_.*\.sqlite(?:\.partial)?(?:-wal|-shm|-journal)?$/;

/** A text index may hold the words of deleted rows until its segments are merged. */
function mergeTextIndexes(path: string): void {
  const copy = new Database(path);
  try {
    copy.pragma('secure_delete = ON');
    const indexes = copy.prepare<[], string>(`select name from sqlite_master where sql like 'create virtual%fts5%'`);
    for (const name of indexes.pluck().all()) copy.exec(`insert into "${name}" ("${name}") values ('optimize')`);
  } finally {
    copy.close();
  }
}

/** Copies the SQLite database as the last version left it, and returns the copy's path. No migration touches a file. */
export function copyBeforeMigration(dataDir: string, migration: string): string {
  const path = join(dataDir, BACKUPS_FOLDER, `before-${migration}.sqlite`);
  const partial = `${path}.partial`;
  const source = new Database(join(dataDir, SQLITE_FILE), { readonly: true });
  try {
    mkdirSync(join(dataDir, BACKUPS_FOLDER), { recursive: true, mode: 0o700 });
    const handle = openSync(partial, 'w', 0o600);
    try {
      source.prepare('vacuum into ?').run(partial);
      mergeTextIndexes(partial);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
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

/** Migrates, and returns the lines for the start-up text. A refused upgrade leaves no copy behind. */
export async function migrateKeepingCopy(
  store: Store,
  migrations: Migration[],
  dataDir: string,
  secretIn?: MigrateOptions['secretIn'],
): Promise<string[]> {
  let copy: string | undefined;
  try {
    await migrate(store, migrations, {
      secretIn,
      async beforeUpgrade({ name }) {
        if (store.dialect === 'sqlite') copy = copyBeforeMigration(dataDir, name);
      },
    });
  } catch (error) {
    if (copy) await rm(copy, { force: true });
    throw error;
  }
  if (!copy) return [];
  return [
    `The database was upgraded. For ${KEPT_DAYS} days, or until a person is erased, its last state is in ${copy}`,
  ];
}

async function removeCopies(dataDir: string, isDue: (madeAt: Date) => boolean): Promise<void> {
  const folder = join(dataDir, BACKUPS_FOLDER);
  const unlessGone = (error: NodeJS.ErrnoException): undefined => {
    if (error.code !== 'ENOENT') throw error;
  };
  for (const name of (await readdir(folder).catch(unlessGone)) ?? []) {
    const found = COPY_NAME.test(name) ? await stat(join(folder, name)).catch(unlessGone) : undefined;
    if (found && isDue(found.mtime)) await rm(join(folder, name), { force: true });
  }
}

export const expireSafetyCopies = (dataDir: string): Promise<void> =>
  removeCopies(dataDir, (madeAt) => madeAt < new Date(daysFromNow(-KEPT_DAYS)));

/** For an erasure. A copy from before `madeSince`, when the erased data came to be, cannot hold it and stays. */
export const removeSafetyCopies = (dataDir: string, madeSince = new Date(0)): Promise<void> =>
  removeCopies(dataDir, (madeAt) => madeAt >= madeSince);
