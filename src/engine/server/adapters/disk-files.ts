import { constants, mkdirSync } from 'node:fs';
import { access, copyFile, open, opendir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { ByteRange, FileStore, ListedFile } from './file-store';

export const FILES_FOLDER = 'files';

export async function flush(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

export class DiskFiles implements FileStore {
  readonly #folder: string;

  constructor(dataDir: string) {
    this.#folder = join(dataDir, FILES_FOLDER);
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
  }

  async put(key: string, path: string): Promise<void> {
    const target = join(this.#folder, key);
    await rename(path, target).catch(async (error: NodeJS.ErrnoException) => {
      // The folder may be a disk of its own, or a share.
      if (error.code !== 'EXDEV') throw error;
      await copyFile(path, target);
      await rm(path);
    });
    await flush(target);
    // Windows cannot sync a folder.
    if (process.platform !== 'win32') await flush(this.#folder);
  }

  async open(key: string, range?: ByteRange): Promise<Readable> {
    return (await open(join(this.#folder, key))).createReadStream(range);
  }

  remove(key: string): Promise<void> {
    return rm(join(this.#folder, key), { force: true });
  }

  async *list(): AsyncIterable<ListedFile> {
    for await (const { name } of await opendir(this.#folder)) {
      const found = await stat(join(this.#folder, name)).catch(() => undefined);
      if (found?.isFile()) yield { key: name, size: found.size, modifiedAt: found.mtime };
    }
  }

  check(): Promise<void> {
    return access(this.#folder, constants.W_OK);
  }
}
