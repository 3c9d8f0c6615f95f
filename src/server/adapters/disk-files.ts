import { mkdirSync } from 'node:fs';
import { open, opendir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { ByteRange, FileStore } from './file-store';

async function flush(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

export class DiskFiles implements FileStore {
  readonly #folder: string;

  constructor(dataDir: string) {
    this.#folder = join(dataDir, 'files');
    mkdirSync(this.#folder, { recursive: true });
  }

  async put(key: string, path: string): Promise<void> {
    await flush(path);
    await rename(path, join(this.#folder, key));
    // Windows cannot sync a folder.
    if (process.platform !== 'win32') await flush(this.#folder);
  }

  async open(key: string, range?: ByteRange): Promise<Readable> {
    return (await open(join(this.#folder, key))).createReadStream(range);
  }

  remove(key: string): Promise<void> {
    return rm(join(this.#folder, key), { force: true });
  }

  async *list(): AsyncIterable<{ key: string; modifiedAt: Date }> {
    for await (const { name } of await opendir(this.#folder)) {
      const found = await stat(join(this.#folder, name)).catch(() => undefined);
      if (found) yield { key: name, modifiedAt: found.mtime };
    }
  }
}
