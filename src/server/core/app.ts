import { mkdirSync } from 'node:fs';
import type { FastifyBaseLogger } from 'fastify';
import { migrations } from '../../generated/migrations';
import { DiskFiles } from '../adapters/disk-files';
import type { FileStore } from '../adapters/file-store';
import type { Store } from '../store/database';
import { migrate } from '../store/migrate';
import { openStore } from '../store/open';
import { Bus } from './bus';
import type { Feature } from './feature';
import { Jobs } from './jobs';
import { openKeyring, type Keyring } from './keyring';
import { openLog } from './log';
import type { Settings } from './settings';

export type Log = FastifyBaseLogger;

/** One running installation. Everything else is a function of it, so tests can run several side by side. */
export interface App {
  settings: Settings;
  features: Feature[];
  log: Log;
  store: Store;
  keys: Keyring;
  files: FileStore;
  bus: Bus;
  jobs: Jobs;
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

/** Opens and migrates the data. It serves nothing and runs no job. */
export async function openApp(settings: Settings, features: Feature[]): Promise<App> {
  mkdirSync(settings.DATA_DIR, { recursive: true, mode: 0o700 });
  const log = openLog(settings);
  const store = openStore(settings, (err) => log.error({ err }, 'database connection lost'));
  try {
    await migrate(store, migrations);
    const keys = await openKeyring(settings, store);
    const files = new DiskFiles(settings.DATA_DIR);
    const url = urlAt(settings, settings.PORT);
    return { settings, features, log, store, keys, files, bus: new Bus(log), jobs: new Jobs(), url, notices: [] };
  } catch (error) {
    await store.close();
    throw error;
  }
}
