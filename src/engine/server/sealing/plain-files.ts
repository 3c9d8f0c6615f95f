/** Seals the files that were stored before their field was sealed. */
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from '../core/app';
import { newKey } from '../core/keyring';
import { incomingFolder, keysOf, type StoredFile } from '../resource/upload';
import type { Db } from '../store/database';
import { writeSealed, type Openable } from './files';

/** No other key ends so. By it, a start after a crash finds the plain file that a sealed one has replaced. */
const SUFFIX = '_s';

const plainKeyOf = (key: string): string => key.slice(0, -SUFFIX.length);

async function storeSealed<File extends Openable>(app: App, plain: File, secret: string): Promise<File> {
  const key = plain.key + SUFFIX;
  const path = join(incomingFolder(app), key);
  await mkdir(incomingFolder(app), { recursive: true });
  await writeSealed({ key, size: plain.size, secret }, await app.files.open(plain.key), path);
  await app.files.put(key, path);
  return { ...plain, key };
}

async function sealedCopyOf(app: App, file: StoredFile): Promise<StoredFile> {
  if (file.secret) return file;
  const secret = newKey();
  try {
    const thumbnail = file.thumbnail && (await storeSealed(app, file.thumbnail, secret));
    return { ...(await storeSealed(app, file, secret)), thumbnail, secret };
  } catch (err) {
    // A file that the store has lost must not stop the start. Any other fault does, or the file would stay plain.
    const { code, cause } = err as { code?: string; cause?: Error };
    if (code !== 'ENOENT' && cause?.name !== 'NoSuchKey') throw err;
    app.log.error({ err, key: file.key }, 'a missing file was not sealed');
    return file;
  }
}

/** The files of some rows. Their plain contents go only once the rows name the sealed copies. */
export class PlainFiles {
  readonly #keys: string[] = [];

  constructor(private readonly app: App) {}

  /** A file field's value, with sealed copies in place of plain files. */
  async sealed(value: string): Promise<string> {
    const held = JSON.parse(value) as StoredFile | StoredFile[];
    const files: StoredFile[] = [];
    for (const file of [held].flat()) files.push(await sealedCopyOf(this.app, file));
    this.#keys.push(...files.flatMap(keysOf).filter((key) => key.endsWith(SUFFIX)));
    return JSON.stringify(Array.isArray(held) ? files : files[0]);
  }

  /** `keys` as they are once the copies have replaced their originals. */
  renamed(keys: string[]): string[] {
    return keys.map((key) => (this.#keys.includes(key + SUFFIX) ? key + SUFFIX : key));
  }

  async register(db: Db): Promise<void> {
    for (const key of this.#keys)
      await db.updateTable('storedFile').set({ key }).where('key', '=', plainKeyOf(key)).execute();
  }

  async removeOriginals(): Promise<void> {
    for (const key of this.#keys) await this.app.files.remove(plainKeyOf(key));
  }
}
