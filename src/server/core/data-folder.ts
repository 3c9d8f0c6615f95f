import { accessSync, constants, mkdirSync } from 'node:fs';
import { folderLocks, type Release } from '../store/locks';
import type { Settings } from './settings';
import { StartupError } from './startup-error';

export function makeDataFolder({ DATA_DIR }: Settings): void {
  try {
    mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
    accessSync(DATA_DIR, constants.W_OK);
  } catch (cause) {
    throw new StartupError(`DATA_DIR must be a folder that can be written: ${(cause as Error).message}`, { cause });
  }
}

/** On SQLite, a second server would hear nothing of the first one's news and would run its jobs again. */
export async function occupyDataFolder(settings: Settings): Promise<Release> {
  makeDataFolder(settings);
  if (settings.DATABASE_URL) return async () => undefined;
  const release = await folderLocks(settings.DATA_DIR).take('server');
  if (release) return release;
  throw new StartupError(
    `DATA_DIR ${settings.DATA_DIR} is in use by another server. Stop that one, or set DATABASE_URL to run several.`,
  );
}
