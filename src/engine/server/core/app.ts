import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { entityIn, type Entity } from '../../contract/catalog';
import type { FileStore } from '../adapters/file-store';
import { openFiles } from '../adapters/open-files';
import { catchUpSeals } from '../sealing/catch-up';
import { openSeals, type Seals } from '../sealing/seals';
import type { Store } from '../store/database';
import { isDatabaseBusy } from '../store/faults';
import { folderLocks, type Locks } from '../store/locks';
import { openStore } from '../store/open';
import { Peers } from '../store/peers';
import { migrateKeepingCopy } from '../store/safety-copy';
import { Bus } from './bus';
import { makeDataFolder } from './data-folder';
import { Jobs } from './jobs';
import { openKeyring, type Keyring } from './keyring';
import { openLog } from './log';
import type { Project } from './project';
import { findSecret, SECRET_FILE, secretOf } from './secret';
import type { Settings } from './settings';

export type Log = FastifyBaseLogger;

/** One running installation. Everything else is a function of it, so tests can run several side by side. */
export interface App extends Project {
  settings: Settings;
  /** Throws if the catalog has no such entity. */
  entity(name: string): Entity;
  log: Log;
  store: Store;
  keys: Keyring;
  /** Seals and opens the values that are stored encrypted. */
  seals: Seals;
  files: FileStore;
  bus: Bus;
  jobs: Jobs;
  locks: Locks;
  /** The other servers. There are none on SQLite. */
  peers?: Peers;
  /** Where people reach the console: PUBLIC_URL, or else the address that the server listens on. */
  url: string;
  /** Lines for the start-up text. */
  notices: string[];
}

/** Gives each app its own, lazily made, instance of a feature's service or cache. */
export function perApp<T>(make: (app: App) => T): (app: App) => T {
  const instances = new WeakMap<App, T>();
  return (app) => {
    if (!instances.has(app)) instances.set(app, make(app));
    return instances.get(app) as T;
  };
}

export const urlAt = ({ PUBLIC_URL, HOST }: Settings, port: number): string => {
  const host = ['127.0.0.1', '0.0.0.0', '::', '::1'].includes(HOST) ? 'localhost' : HOST;
  return PUBLIC_URL ?? `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
};

/** Another server may be migrating, for as long as that takes. */
async function migrateInTurn(store: Store, { migrations }: Project, settings: Settings, log: Log): Promise<string[]> {
  for (;;) {
    try {
      const notices = await migrateKeepingCopy(store, migrations, settings.DATA_DIR, (db) => findSecret(settings, db));
      // An upgrade may have dropped a field, whose values must not linger.
      if (notices.length > 0) await store.transaction(async () => store.noteErasure());
      return notices;
    } catch (error) {
      if (!isDatabaseBusy(error as Error)) throw error;
      log.warn('the start waits for another server to finish its write');
    }
  }
}

/** It stands in for the upgrade's own notice, which names a copy that is gone by now. */
const SEALED_NOTICE = 'Stored rows were sealed anew. No copy of the database from before that is kept.';

const keyNotice = ({ SECRET_KEY, DATA_DIR }: Settings): string =>
  `Keep a copy of ${SECRET_KEY ? 'SECRET_KEY' : join(DATA_DIR, SECRET_FILE)} in a safe place. Without it, sealed data is lost for good.`;

/** Opens and migrates the data. It serves nothing and runs no job. */
export async function openApp(project: Project, settings: Settings): Promise<App> {
  const { DATA_DIR, DATABASE_URL } = settings;
  makeDataFolder(settings);
  const log = openLog(settings);
  const onFault = (err: Error): void => log.error({ err }, 'database connection lost, or its upkeep failed');
  const store = openStore(settings, onFault);
  const peers = DATABASE_URL ? new Peers(DATABASE_URL).on('lost', onFault).on('silent', store.disconnect) : undefined;
  try {
    // First, since it is what frees the locks of a frozen server.
    await peers?.open();
    const notices = await migrateInTurn(store, project, settings, log);
    const keys = await openKeyring(await secretOf(settings, store.db), store);
    const { seals, isFirst } = await openSeals(project.migrations, keys, store.db);
    const files = await openFiles(settings);
    const bus = new Bus(log);
    if (peers) bus.join(peers, keys.present, Object.keys(project.catalog.entities));
    const [jobs, locks, url] = [new Jobs(peers), peers ?? folderLocks(DATA_DIR), urlAt(settings, settings.PORT)];
    const entity = (name: string): Entity => entityIn(project.catalog, name);
    const app = { ...project, entity, settings, log, store, keys, seals, files, bus, jobs, locks, peers, url, notices };
    if (await catchUpSeals(app)) app.notices = [SEALED_NOTICE];
    if (isFirst) app.notices.push(keyNotice(settings));
    return app;
  } catch (error) {
    await closeApp({ store, peers });
    throw error;
  }
}

/** Finishes the writes that are under way, and then tells the other servers what is left to tell. */
export async function closeApp({ store, peers }: Pick<App, 'store' | 'peers'>): Promise<void> {
  await store.close();
  await peers?.close();
}
