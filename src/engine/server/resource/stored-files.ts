import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from '../core/app';
import type { Work } from '../core/work';
import { chunks } from '../store/database';
import { madeAt } from '../store/migrate';
import { incomingFolder } from './upload';

/** Longer than any upload takes from its first byte to its commit. */
const STRAY_AFTER_MS = 6 * 3600 * 1000;

/** Held while a backup runs, which may still need any file that its rows had when it began. */
export const BACKUP_LOCK = 'backup';

/** A file that is spared for a backup is swept later, as a stray. */
async function removeFile(app: App, key: string): Promise<void> {
  if (!(await app.locks.isTaken(BACKUP_LOCK))) await app.files.remove(key);
}

/** Removes the files once `work` has committed. */
export async function forgetFiles({ app, db, afterCommit }: Work, keys: string[]): Promise<void> {
  for (const chunk of chunks(keys)) await db.deleteFrom('storedFile').where('key', 'in', chunk).execute();
  for (const key of keys) afterCommit(() => removeFile(app, key));
}

/** Removes what a crash left between the store and the database. */
export async function sweepStrayFiles(app: App): Promise<void> {
  const isOld = (modifiedAt: Date): boolean => modifiedAt.getTime() < Date.now() - STRAY_AFTER_MS;
  // Older files belong to another database, such as the one that a new DATABASE_URL is about to replace.
  const since = await madeAt(app.store.db);
  for await (const { key, modifiedAt } of app.files.list()) {
    if (!isOld(modifiedAt) || modifiedAt < since) continue;
    const held = await app.store.db.selectFrom('storedFile').select('id').where('key', '=', key).executeTakeFirst();
    if (!held) await removeFile(app, key);
  }
  for (const name of await readdir(incomingFolder(app)).catch(() => [])) {
    const path = join(incomingFolder(app), name);
    const found = await stat(path).catch(() => undefined);
    if (found && isOld(found.mtime)) await rm(path, { force: true, recursive: true });
  }
}
