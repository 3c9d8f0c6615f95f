import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from '../core/app';
import type { Work } from '../core/work';
import { chunks } from '../store/database';
import { incomingFolder } from './upload';

/** Longer than any upload takes from its first byte to its commit. */
const STRAY_AFTER_MS = 6 * 3600 * 1000;

/** Removes the files once `work` has committed. */
export async function forgetFiles({ app, db, afterCommit }: Work, keys: string[]): Promise<void> {
  for (const chunk of chunks(keys)) await db.deleteFrom('storedFile').where('key', 'in', chunk).execute();
  for (const key of keys) afterCommit(() => app.files.remove(key));
}

/** Removes what a crash left between the store and the database. */
export async function sweepStrayFiles(app: App): Promise<void> {
  const isOld = (modifiedAt: Date): boolean => modifiedAt.getTime() < Date.now() - STRAY_AFTER_MS;
  for await (const { key, modifiedAt } of app.files.list()) {
    if (!isOld(modifiedAt)) continue;
    const held = await app.store.db.selectFrom('storedFile').select('id').where('key', '=', key).executeTakeFirst();
    if (!held) await app.files.remove(key);
  }
  for (const name of await readdir(incomingFolder(app)).catch(() => [])) {
    const path = join(incomingFolder(app), name);
    const found = await stat(path).catch(() => undefined);
    if (found && isOld(found.mtime)) await rm(path, { force: true, recursive: true });
  }
}
