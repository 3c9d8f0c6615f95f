/** Where scheduled backups are kept. */
import { createReadStream } from 'node:fs';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from '../../core/app';
import type { Settings } from '../../core/settings';
import { incomingFolder } from '../../resource/upload';
import { BACKUPS_FOLDER } from '../../store/safety-copy';
import { writeWhole, type Bytes } from './archive';

export interface Place {
  /** Gives the size of what it wrote. */
  write(name: string, bytes: Bytes): Promise<number>;
  open(name: string): Promise<Bytes>;
  remove(name: string): Promise<void>;
}

/** What a crash left of a scheduled backup. The command's own have no milliseconds in their names. */
const UNFINISHED = /^haven-backup-\d{8}T\d{6}\.\d{3}Z\.tar\.age\.partial$/;

function inFolder(folder: string): Place {
  return {
    async write(name, bytes) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      for (const left of await readdir(folder))
        if (UNFINISHED.test(left)) await rm(join(folder, left), { force: true });
      await writeWhole(join(folder, name), bytes);
      return (await stat(join(folder, name))).size;
    },
    open: async (name) => createReadStream(join(folder, name)),
    remove: (name) => rm(join(folder, name), { force: true }),
  };
}

/** A folder of its own, which the sweep of stray files does not look into. */
const prefixOf = ({ S3_PREFIX }: Settings): string => (S3_PREFIX ? `${S3_PREFIX}/${BACKUPS_FOLDER}` : BACKUPS_FOLDER);

/** The archive passes through the local disk, so that a failed part can be sent again. */
async function inBucket(app: App): Promise<Place> {
  const { S3Files } = await import('../../adapters/s3-files');
  const bucket = new S3Files({ ...app.settings, S3_PREFIX: prefixOf(app.settings) });
  const staging = inFolder(incomingFolder(app));
  return {
    async write(name, bytes) {
      const size = await staging.write(name, bytes);
      await bucket.putInParts(name, join(incomingFolder(app), name)).finally(() => staging.remove(name));
      return size;
    },
    open: (name) => bucket.open(name),
    remove: (name) => bucket.remove(name),
  };
}

const usesBucket = ({ BACKUP_DIR, S3_BUCKET }: Settings): boolean => !BACKUP_DIR && Boolean(S3_BUCKET);

export const placeName = (settings: Settings): string =>
  usesBucket(settings)
    ? `s3://${settings.S3_BUCKET}/${prefixOf(settings)}`
    : (settings.BACKUP_DIR ?? join(settings.DATA_DIR, BACKUPS_FOLDER));

export const openPlace = async (app: App): Promise<Place> =>
  usesBucket(app.settings) ? inBucket(app) : inFolder(placeName(app.settings));
