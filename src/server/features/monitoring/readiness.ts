import { perApp, type App } from '../../core/app';

export type Readiness = Record<'database' | 'files', boolean>;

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

async function probe(app: App): Promise<Readiness> {
  const [answers, files] = await Promise.all([
    succeeds(app.store.db.selectFrom('keyring').select('id').limit(1).execute()),
    succeeds(app.files.check()),
  ]);
  return { database: answers && (app.peers?.isConnected ?? true), files };
}

const underWay = perApp((): { probe?: Promise<Readiness> } => ({}));

/** Anyone may ask, so callers share the probe that is under way. */
export function readiness(app: App): Promise<Readiness> {
  const state = underWay(app);
  return (state.probe ??= probe(app).finally(() => delete state.probe));
}
