import { createWriteStream } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { gunzipSync } from 'node:zlib';
import { openFiles } from '../../adapters/open-files';
import { occupyDataFolder } from '../../core/data-folder';
import { findSecret, SECRET_FILE } from '../../core/secret';
import type { Project } from '../../core/project';
import type { Settings } from '../../core/settings';
import { StartupError } from '../../core/startup-error';
import { insertAll, untyped, type Columns, type Db, type Store } from '../../store/database';
import { appliedMigrations, knownMigrations, migrateWithin } from '../../store/migrate';
import { openStore } from '../../store/open';
import { continueIds, deferChecks } from '../../store/refill';
import { bytesOf, readArchive, type Entry, type Source } from './archive';
import { FORMAT, isKeyOf, MANIFEST, type Manifest, type Tally } from './contents';
import { sourceAt } from './source';

interface Verified {
  manifest: Manifest;
  secret?: string;
}

/** Reads the whole archive, and changes nothing. */
export async function verify({ migrations }: Project, source: Source): Promise<Verified> {
  const texts = new Map<string, string>();
  await readArchive(source, async (entry) => {
    if ([MANIFEST, SECRET_FILE].includes(entry.name)) texts.set(entry.name, String(await bytesOf(entry)));
  });
  const manifest = JSON.parse(texts.get(MANIFEST) ?? '{}') as Manifest;
  if (manifest.format !== FORMAT) throw new StartupError(`${source.name} is not in a format that this program knows.`);
  knownMigrations(manifest.migrations, migrations, 'backup');
  return { manifest, secret: texts.get(SECRET_FILE)?.trim() };
}

/** The key to write into DATA_DIR, if no setting gives it. */
async function keyToKeep({ SECRET_KEY, DATA_DIR }: Settings, verified: Verified): Promise<string | undefined> {
  const inFolder = (await readFile(join(DATA_DIR, SECRET_FILE), 'utf8').catch(() => undefined))?.trim();
  const secret = SECRET_KEY ?? inFolder ?? verified.secret;
  if (!secret) throw new StartupError('This backup was made without its key. Set SECRET_KEY.');
  if (isKeyOf(verified.manifest, secret)) return (SECRET_KEY ?? inFolder) ? undefined : secret;
  if (!SECRET_KEY) throw new StartupError(`DATA_DIR ${DATA_DIR} belongs to another installation. Use an empty folder.`);
  const where = verified.secret ? ` To see that key: tar -xOf <backup> ${SECRET_FILE}` : '';
  throw new StartupError(`SECRET_KEY is not the key that this backup was written with.${where}`);
}

async function save(path: string, content: Entry['content']): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await pipeline(content, createWriteStream(path, { mode: 0o600 }));
}

async function load(settings: Settings, db: Db, source: Source): Promise<Tally> {
  const [files, tally] = [await openFiles(settings), { rows: 0, files: 0 }];
  await readArchive(source, async (entry) => {
    const [folder, ...rest] = entry.name.split('/');
    const name = rest[0] ?? '';
    if (folder === 'tables') {
      const rows = JSON.parse(String(gunzipSync(await bytesOf(entry)))) as Columns[];
      tally.rows += (await insertAll(db, name, rows)).length;
    } else if (folder === 'files') {
      const incoming = join(settings.DATA_DIR, 'incoming', name);
      await save(incoming, entry.content);
      await files.put(name, incoming);
      tally.files += 1;
    } else if (folder === 'data') await save(join(settings.DATA_DIR, ...rest), entry.content);
  });
  return tally;
}

/** The rows go into the tables as they were then, and are migrated from there like any other database. */
async function fill(
  { migrations }: Project,
  settings: Settings,
  store: Store,
  source: Source,
  manifest: Manifest,
  key?: string,
): Promise<Tally> {
  const { dialect } = store;
  return store.transaction(async (db) => {
    if ((await appliedMigrations(db)).length > 0) {
      const target = settings.DATABASE_URL ? 'The database of DATABASE_URL' : `DATA_DIR ${settings.DATA_DIR}`;
      throw new StartupError(`${target} holds data already, and a restore never overwrites any. Use an empty one.`);
    }
    await migrateWithin(db, dialect, knownMigrations(manifest.migrations, migrations));
    await deferChecks(db, dialect);
    // A migration may have put in rows, which the backup has too.
    for (const table of Object.keys(manifest.lastIds)) await untyped(db).deleteFrom(table).execute();
    const tally = await load(settings, db, source);
    for (const [table, lastId] of Object.entries(manifest.lastIds)) await continueIds(db, dialect, table, lastId);
    await migrateWithin(db, dialect, migrations, { secretIn: async () => key ?? findSecret(settings, db) });
    if (key) await writeFile(join(settings.DATA_DIR, SECRET_FILE), `${key}\n`, { mode: 0o600, flush: true });
    return tally;
  });
}

/** Into an empty database of either kind, in one transaction: a restore that is cut short leaves it empty. */
export async function restore(
  project: Project,
  settings: Settings,
  path: string,
  identityFile?: string,
): Promise<Tally> {
  const source = await sourceAt(path, identityFile);
  const verified = await verify(project, source);
  const key = await keyToKeep(settings, verified);
  const leave = await occupyDataFolder(settings);
  try {
    // A lost connection fails the transaction, which says so.
    const store = openStore(settings, () => undefined);
    return await fill(project, settings, store, source, verified.manifest, key).finally(() => store.close());
  } finally {
    await leave();
  }
}
