/** One scheduled backup: written, read back, recorded, and then the older ones pruned. */
import { SYSTEM } from '../../access/actor';
import type { App } from '../../core/app';
import { write } from '../../core/work';
import { decrypted, newKeyPair } from './age';
import { backUp } from './back-up';
import { openPlace, placeName, type Place } from './places';
import { verify } from './restore';
import { latestRuns, type Run } from './runs';

const KEPT_RUNS = 100;
const MAX_ERROR = 500;

type Outcome = Partial<Pick<Run, 'file' | 'size' | 'error'>>;

/**
 * The server has no key that opens its backups. So each is also encrypted to a key that exists only in memory,
 * until what was stored has been read back and checked.
 */
async function writeChecked(app: App, place: Place, file: string): Promise<Outcome> {
  const { identity, recipient } = await newKeyPair();
  const recipients = [...app.settings.BACKUP_RECIPIENT, recipient];
  let size = 0;
  try {
    const store = async (bytes: AsyncIterable<Uint8Array>): Promise<void> =>
      void (size = await place.write(file, bytes));
    const { missing } = await backUp(app, app.settings, store, { recipients });
    await verify(app, { name: file, open: async () => decrypted(await place.open(file), [identity]) });
    const error =
      missing.length > 0 ? `The file store has lost ${missing.length} files, so the backup lacks them.` : null;
    return { file, size, error };
  } catch (error) {
    await place.remove(file).catch(() => undefined);
    throw error;
  }
}

/** Only files that a run is known to have written here are removed, and never the last one that is whole. */
async function prune(app: App, place: Place): Promise<void> {
  const { db } = app.store;
  const stored = await db
    .selectFrom('backupRun')
    .selectAll()
    .where('place', '=', placeName(app.settings))
    .where('file', 'is not', null)
    .where('removedAt', 'is', null)
    .orderBy('id', 'desc')
    .execute();
  const lastWhole = stored.find(({ error }) => error === null);
  for (const { id, file } of stored.slice(app.settings.BACKUP_KEEP).filter((run) => run !== lastWhole)) {
    await place.remove(file as string);
    await write({ app, actor: SYSTEM }, (work) =>
      work.db.updateTable('backupRun').set({ removedAt: new Date().toISOString() }).where('id', '=', id).execute(),
    );
  }
}

async function record(app: App, startedAt: string, outcome: Outcome): Promise<void> {
  const oldestKept = (await latestRuns(app.store.db, KEPT_RUNS)).at(-1)?.id ?? 0;
  await write({ app, actor: SYSTEM }, async ({ db }) => {
    await db
      .insertInto('backupRun')
      .values({ ...outcome, startedAt, place: placeName(app.settings) })
      .execute();
    await db
      .deleteFrom('backupRun')
      .where('id', '<', oldestKept)
      .where(({ or, eb }) => or([eb('file', 'is', null), eb('removedAt', 'is not', null)]))
      .execute();
  });
}

/** A run is recorded only at its end, so one that a stop cuts short is simply due again. */
export async function runScheduledBackup(app: App): Promise<void> {
  const startedAt = new Date().toISOString();
  const place = await openPlace(app);
  const file = `haven-backup-${startedAt.replace(/[-:]/g, '')}.tar.age`;
  const outcome = await writeChecked(app, place, file).catch((error: Error): Outcome => ({
    error: (error.message || error.name).slice(0, MAX_ERROR),
  }));
  await record(app, startedAt, outcome);
  if (outcome.file) await prune(app, place);
  if (outcome.error) throw new Error(`The scheduled backup failed: ${outcome.error}`);
}
