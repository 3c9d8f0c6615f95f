import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import type { App } from '../../core/app';
import type { Command, Feature } from '../../core/feature';
import { StartupError } from '../../core/startup-error';
import { expireSafetyCopies } from '../../store/safety-copy';

/** A folder, or nothing, stands for a new file in it that is named after the time. */
function archivePath(ending: string, given = '.'): string {
  const isFolder = given.endsWith('/') || statSync(given, { throwIfNoEntry: false })?.isDirectory();
  const stamp = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  const path = resolve(isFolder ? join(given, `haven-backup-${stamp}${ending}`) : given);
  if (existsSync(path)) throw new StartupError(`${path} exists already, and a backup never overwrites a file.`);
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

function standardOutput(): (bytes: AsyncIterable<Uint8Array>) => Promise<void> {
  if (process.stdout.isTTY) throw new StartupError('A backup is not written to a terminal. Pipe it, or name a file.');
  return (bytes) =>
    pipeline(bytes, process.stdout).catch((cause: NodeJS.ErrnoException) => {
      throw cause.code === 'EPIPE'
        ? new StartupError('The pipe was closed before the backup had ended.', { cause })
        : cause;
    });
}

const backupCommand: Command = {
  usage: '[file, folder or -] [--without-key]',
  summary:
    'Write the database, the files and the key into one archive, encrypted if BACKUP_RECIPIENT is set. Servers may go on running.',
  async run({ args, project, settings }) {
    const options = { 'without-key': { type: 'boolean' } } as const;
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length > 1) throw new StartupError(`Usage: haven-console backup ${this.usage}`);
    const isEncrypted = settings.BACKUP_RECIPIENT.length > 0;
    const path = positionals[0] === '-' ? undefined : archivePath(isEncrypted ? '.tar.age' : '.tar', positionals[0]);
    const { backUp } = await import('./back-up');
    const { rows, files, missing } = await backUp(project, settings, path ?? standardOutput(), {
      withKey: !values['without-key'],
    });
    const done = `Backed up ${rows} rows and ${files} files${isEncrypted ? ', encrypted,' : ''} to`;
    if (path) console.log(`${done} ${path}`);
    else console.error(`${done} standard output`);
    if (missing.length === 0) return 0;
    console.error(`The file store has lost ${missing.length} files, so the backup lacks them:\n${missing.join('\n')}`);
    return 1;
  },
};

const restoreCommand: Command = {
  usage: '<file> [--check] [--identity <age key file>]',
  summary: 'Verify a backup, then restore it into an empty DATA_DIR or DATABASE_URL. --check only verifies.',
  async run({ args, project, settings }) {
    const { positionals, values } = parseArgs({
      args,
      options: { check: { type: 'boolean' }, identity: { type: 'string' } },
      allowPositionals: true,
    });
    const [path] = positionals;
    if (!path || positionals.length > 1) throw new StartupError(`Usage: haven-console restore ${this.usage}`);
    const { restore, verify } = await import('./restore');
    if (values.check) {
      const { sourceAt } = await import('./source');
      const { version, createdAt } = (await verify(project, await sourceAt(path, values.identity))).manifest;
      console.log(`${path} is whole. Version ${version} made it at ${createdAt}.`);
    } else {
      const { rows, files } = await restore(project, settings, path, values.identity);
      console.log(`Restored ${rows} rows and ${files} files.`);
    }
    return 0;
  },
};

/** A changed DATA_DIR or S3_BUCKET moves no file, which would otherwise show only as broken pictures. */
async function noticeMissingFiles(app: App): Promise<void> {
  const oldest = await app.store.db.selectFrom('storedFile').select('key').orderBy('id').limit(1).executeTakeFirst();
  if (!oldest) return;
  await app.files.open(oldest.key).then(
    (content) => content.destroy(),
    () =>
      app.notices.push(
        'The file store lacks files that the database holds. If DATA_DIR or S3_BUCKET has changed, move the data with backup and restore.',
      ),
  );
}

export const backup: Feature = {
  commands: { backup: backupCommand, restore: restoreCommand },
  start: noticeMissingFiles,
  jobs: [{ name: 'old-safety-copies', everySeconds: 3600, run: (app) => expireSafetyCopies(app.settings.DATA_DIR) }],
};
