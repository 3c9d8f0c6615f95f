import { accessSync, chmodSync, constants, lstatSync, mkdirSync, readdirSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { FILES_FOLDER } from '../adapters/disk-files';
import { folderLocks, LOCKS_FOLDER, type Release } from '../store/locks';
import { SQLITE_FILE } from '../store/open';
import { BACKUPS_FOLDER } from '../store/safety-copy';
import { NEXT_SECRET_FILE, SECRET_FILE } from './secret';
import type { Settings } from './settings';
import { StartupError } from './startup-error';

const SERVERS_OWN = [
  FILES_FOLDER,
  LOCKS_FOLDER,
  BACKUPS_FOLDER,
  SECRET_FILE,
  NEXT_SECRET_FILE,
  'incoming',
  'outbox',
  'lost+found',
];
const OPERATORS_OWN = ['messages', 'pages'];

const FOR_OTHERS = 0o077;
const STICKY = 0o1000;

/** Whether the server, and not its operator, put this into the data folder. */
export const isServersOwn = (name: string): boolean => SERVERS_OWN.includes(name) || name.startsWith(SQLITE_FILE);

export function makeDataFolder({ DATA_DIR }: Settings): void {
  try {
    mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
    accessSync(DATA_DIR, constants.W_OK);
  } catch (cause) {
    throw new StartupError(`DATA_DIR must be a folder that can be written: ${(cause as Error).message}`, { cause });
  }
}

const isMine = ({ uid }: Stats): boolean => uid === process.getuid?.();

function closeToOthers(path: string, { mode }: Stats): void {
  try {
    if (mode & FOR_OTHERS) chmodSync(path, mode & 0o700);
  } catch {
    // A read-only mount or a share keeps the modes that it was given.
  }
}

/** A folder is closed after its content. So `files`, which may hold millions, is read only until it has been closed. */
function closeTree(folder: string, name: string): void {
  const path = join(folder, name);
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found || found.isSymbolicLink() || !isMine(found)) return;
  if (found.isDirectory() && (name !== FILES_FOLDER || found.mode & FOR_OTHERS))
    for (const inner of readdirSync(path)) closeTree(path, inner);
  closeToOthers(path, found);
}

/** DATA_DIR may be a folder that others use too. Then it, and what they keep there, stay as they are. */
function makePrivate(dataDir: string): void {
  const names = readdirSync(dataDir);
  const known = names.filter((name) => isServersOwn(name) || OPERATORS_OWN.includes(name));
  for (const name of known) closeTree(dataDir, name);
  const folder = statSync(dataDir);
  if (known.length === names.length && isMine(folder) && !(folder.mode & STICKY)) closeToOthers(dataDir, folder);
}

/** On SQLite, a second server would hear nothing of the first one's news and would run its jobs again. */
export async function occupyDataFolder(settings: Settings): Promise<Release> {
  makeDataFolder(settings);
  const release = settings.DATABASE_URL ? async () => undefined : await folderLocks(settings.DATA_DIR).take('server');
  if (!release) {
    throw new StartupError(
      `DATA_DIR ${settings.DATA_DIR} is in use by another server. Stop that one, or set DATABASE_URL to run several.`,
    );
  }
  makePrivate(settings.DATA_DIR);
  return release;
}
