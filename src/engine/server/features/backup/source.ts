import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { StartupError } from '../../core/startup-error';
import type { Source } from './archive';

const AGE_HEADER = 'age-encryption.org/';

const isEncrypted = async (path: string): Promise<boolean> =>
  (await text(createReadStream(path, { end: AGE_HEADER.length - 1 })).catch(() => '')) === AGE_HEADER;

async function identitiesIn(file: string): Promise<string[]> {
  const found = (await readFile(file, 'utf8').catch(() => '')).match(/^AGE-SECRET-KEY-\S+/gm);
  if (!found) throw new StartupError(`${file} cannot be read, or holds no AGE-SECRET-KEY.`);
  return found;
}

/** The archive in a file. An encrypted one is decrypted as it is read, so no plain copy of it reaches the disk. */
export async function sourceAt(path: string, identityFile?: string): Promise<Source> {
  if (!existsSync(path)) throw new StartupError(`There is no file ${path}.`);
  if (!(await isEncrypted(path))) return { name: path, open: async () => createReadStream(path) };
  if (!identityFile) throw new StartupError(`${path} is encrypted. Name the file of its age key with --identity.`);
  const identities = await identitiesIn(identityFile);
  const { decrypted } = await import('./age');
  return {
    name: path,
    open: () =>
      decrypted(createReadStream(path), identities).catch((cause: Error) => {
        throw new StartupError(`${identityFile} does not open ${path}: ${cause.message}`, { cause });
      }),
  };
}
