import { join } from 'node:path';
import { FILES_FOLDER } from '../../adapters/disk-files';
import { perApp, type App } from '../../core/app';
import { demandFreeSpace } from '../../core/disk-space';

export type Readiness = Record<'database' | 'files' | 'saving', boolean>;

const PATIENCE_MS = 3000;

const succeeds = (probe: Promise<unknown>): Promise<boolean> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, false);
    void probe
      .then(
        () => resolve(true),
        () => resolve(false),
      )
      .finally(() => clearTimeout(timer));
  });

/** Uploads pass through the data folder wherever the database is, and `files` may be a disk of its own. */
async function checkSaving({ settings: { DATA_DIR }, store }: App): Promise<void> {
  for (const folder of [DATA_DIR, join(DATA_DIR, FILES_FOLDER)]) demandFreeSpace(folder);
  await store.checkWriting();
}

async function probe(app: App): Promise<Readiness> {
  const [answers, files, saving] = await Promise.all([
    succeeds(app.store.db.selectFrom('keyring').select('id').limit(1).execute()),
    succeeds(app.files.check()),
    succeeds(checkSaving(app)),
  ]);
  return { database: answers && (app.peers?.isConnected ?? true), files, saving };
}

const underWay = perApp((): { probe?: Promise<Readiness> } => ({}));

/** Anyone may ask, so callers share the probe that is under way. */
export function readiness(app: App): Promise<Readiness> {
  const state = underWay(app);
  return (state.probe ??= probe(app).finally(() => delete state.probe));
}
