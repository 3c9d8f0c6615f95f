import { createReadStream, existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { version } from '../../../../../package.json';
import { StoredSchema } from '../../../contract/stored-schema';
import { openFiles } from '../../adapters/open-files';
import { isServersOwn } from '../../core/data-folder';
import { PROOF } from '../../core/keyring';
import { SECRET_FILE } from '../../core/secret';
import type { Project } from '../../core/project';
import type { Settings } from '../../core/settings';
import { StartupError } from '../../core/startup-error';
import { BACKUP_LOCK } from '../../resource/stored-files';
import { folderLocks } from '../../store/locks';
import { knownMigrations } from '../../store/migrate';
import { Peers } from '../../store/peers';
import { withSnapshot, type Snapshot } from '../../store/snapshot';
import { entryOf, packed, writeWhole, type Bytes, type Entry } from './archive';
import { FORMAT, isKeyOf, MANIFEST, type Manifest, type Tally } from './contents';

export interface BackupReport extends Tally {
  /** The keys of files that rows hold but that the store has lost. */
  missing: string[];
}

/** What the operator put in DATA_DIR: wording, legal texts, the Primer. */
async function* operatorsFiles(dataDir: string, below = ''): AsyncIterable<Entry> {
  const names = existsSync(dataDir) ? await readdir(join(dataDir, below)) : [];
  for (const name of names.map((own) => below + own)) {
    if (isServersOwn(name) || /\.(tar|tar\.age|partial)$/.test(name)) continue;
    const path = join(dataDir, name);
    const found = await stat(path).catch(() => undefined);
    if (found?.isDirectory()) yield* operatorsFiles(dataDir, `${name}/`);
    else if (found?.isFile()) yield { name: `data/${name}`, size: found.size, content: createReadStream(path) };
  }
}

async function describe(
  { migrations }: Project,
  snapshot: Snapshot,
): Promise<{ manifest: Manifest; schema: StoredSchema }> {
  const applied = await snapshot.migrations();
  if (applied.length === 0) throw new StartupError('The database is empty, so there is nothing to back up.');
  const schema = new StoredSchema();
  for (const { steps } of knownMigrations(applied, migrations)) for (const step of steps) schema.apply(step);
  const createdAt = new Date().toISOString();
  const manifest: Manifest = { format: FORMAT, version, createdAt, migrations: applied, proof: '', lastIds: {} };
  for (const table of schema.tables.keys()) manifest.lastIds[table] = await snapshot.lastId(table);
  for await (const rows of snapshot.pages('keyring', ['id', 'name', 'sealed']))
    manifest.proof ||= String(rows.find(({ name }) => name === PROOF)?.sealed ?? '');
  return { manifest, schema };
}

async function secretOf({ SECRET_KEY, DATA_DIR }: Settings, manifest: Manifest): Promise<string> {
  const secret = SECRET_KEY ?? (await readFile(join(DATA_DIR, SECRET_FILE), 'utf8').catch(() => '')).trim();
  if (isKeyOf(manifest, secret)) return secret;
  throw new StartupError('SECRET_KEY is not the key that this data was written with.');
}

async function* entriesOf(
  project: Project,
  settings: Settings,
  snapshot: Snapshot,
  withKey: boolean,
  report: BackupReport,
): AsyncIterable<Entry> {
  const { manifest, schema } = await describe(project, snapshot);
  const [secret, files] = [await secretOf(settings, manifest), await openFiles(settings)];
  yield entryOf(MANIFEST, Buffer.from(JSON.stringify(manifest, null, 2)));
  if (withKey) yield entryOf(SECRET_FILE, Buffer.from(`${secret}\n`));

  const wanted = new Set<string>();
  for (const [table, { columns }] of schema.tables) {
    for await (const rows of snapshot.pages(table, ['id', ...Object.keys(columns)])) {
      if (table === 'storedFile') for (const { key } of rows) wanted.add(key as string);
      report.rows += rows.length;
      // Off the main thread, so a server that backs itself up answers requests between pages.
      const compressed = await promisify(gzip)(JSON.stringify(rows), { level: 3 });
      yield entryOf(`tables/${table}/${String(rows[0]?.id)}.json.gz`, compressed);
    }
  }
  for await (const { key, size } of files.list()) {
    if (!wanted.delete(key)) continue;
    report.files += 1;
    yield { name: `files/${key}`, size, content: await files.open(key) };
  }
  report.missing = [...wanted];
  yield* operatorsFiles(settings.DATA_DIR);
}

/** While the lock is held, no server removes a file. A backup that is under way is waited for. */
async function keepingFiles<T>({ DATABASE_URL, DATA_DIR }: Settings, run: () => Promise<T>): Promise<T> {
  const peers = DATABASE_URL ? await new Peers(DATABASE_URL).open() : undefined;
  const locks = peers ?? folderLocks(DATA_DIR);
  try {
    for (;;) {
      const release = await locks.take(BACKUP_LOCK);
      if (release) return await run().finally(release);
      await pause(200);
    }
  } finally {
    await peers?.close();
  }
}

/**
 * Writes the rows as they are at one moment, with the files that those rows hold. Servers go on working.
 * `target` is a file's path, or a function that takes the bytes. With `recipients` those are encrypted.
 */
export async function backUp(
  project: Project,
  settings: Settings,
  target: string | ((bytes: Bytes) => Promise<void>),
  { withKey = true, recipients = settings.BACKUP_RECIPIENT } = {},
): Promise<BackupReport> {
  const report: BackupReport = { rows: 0, files: 0, missing: [] };
  async function store(snapshot: Snapshot): Promise<void> {
    const plain = packed(entriesOf(project, settings, snapshot, withKey, report));
    const bytes = recipients.length > 0 ? await (await import('./age')).encrypted(plain, recipients) : plain;
    await (typeof target === 'string' ? writeWhole(target, bytes) : target(bytes));
  }
  // A snapshot begins at its first read, which is after the lock has been taken.
  await withSnapshot(settings, (snapshot) => keepingFiles(settings, () => store(snapshot)));
  return report;
}
