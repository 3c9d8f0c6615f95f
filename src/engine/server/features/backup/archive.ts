/** A backup is a plain tar file whose last entry lists the SHA-256 of every other, as `sha256sum` does. */
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { extract, pack } from 'tar-stream';
import { flush } from '../../adapters/disk-files';
import { StartupError } from '../../core/startup-error';

const SUMS = 'SHA256SUMS';

export type Bytes = AsyncIterable<Uint8Array>;

/** An archive that can be read from its start, more than once. */
export interface Source {
  name: string;
  open(): Promise<Bytes>;
}

export interface Entry {
  name: string;
  size: number;
  content: AsyncIterable<Buffer> | Iterable<Buffer>;
}

export const entryOf = (name: string, bytes: Buffer): Entry => ({ name, size: bytes.length, content: [bytes] });

export async function bytesOf({ content }: Entry): Promise<Buffer> {
  const parts: Buffer[] = [];
  for await (const part of content) parts.push(part);
  return Buffer.concat(parts);
}

/** The entry's content as it passes, and then its line of the list. */
async function* summed({ name, content }: Entry, lines: string[]): AsyncIterable<Buffer> {
  const hash = createHash('sha256');
  for await (const chunk of content) {
    hash.update(chunk);
    yield chunk;
  }
  lines.push(`${hash.digest('hex')}  ${name}\n`);
}

/** The archive's bytes. Entries are read only as fast as those are taken. */
export async function* packed(entries: AsyncIterable<Entry>): AsyncIterable<Buffer> {
  const archive = pack();
  const lines: string[] = [];
  async function fill(): Promise<void> {
    for await (const entry of entries) {
      const sink = archive.entry({ name: entry.name, size: entry.size, mode: 0o600 });
      await pipeline(summed(entry, lines), sink as unknown as NodeJS.WritableStream);
    }
    archive.entry({ name: SUMS, mode: 0o600 }, lines.join(''));
    archive.finalize();
  }
  const filling = fill().catch((error: Error) => archive.destroy(error));
  try {
    yield* archive as AsyncIterable<Buffer>;
  } finally {
    await filling;
  }
}

/** Nothing appears at `path` until all of it is on the disk. */
export async function writeWhole(path: string, bytes: Bytes): Promise<void> {
  const partial = `${path}.partial`;
  try {
    await pipeline(bytes, createWriteStream(partial, { mode: 0o600 }));
    await flush(partial);
    await rename(partial, path);
    if (process.platform !== 'win32') await flush(dirname(path));
  } finally {
    await rm(partial, { force: true });
  }
}

const isSafeName = (name: string): boolean => name.split(/[/\\]/).every((part) => !['', '.', '..'].includes(part));

/** Hands over each entry in turn, and rejects at the end unless the archive was whole. */
export async function readArchive(from: Source, take: (entry: Entry) => Promise<void>): Promise<void> {
  const damaged = (reason: string): Error =>
    new StartupError(`${from.name} is damaged, or is no backup of Haven Console: ${reason}. Nothing was restored.`);
  const file = Readable.from(await from.open(), { objectMode: false });
  const archive = extract();
  const lines: string[] = [];
  let unreadable: Error | undefined;
  archive.on('error', (error) => (unreadable = error));
  file.on('error', (error) => archive.destroy(error)).pipe(archive as unknown as NodeJS.WritableStream);
  let listed: string | undefined;
  try {
    for await (const source of archive) {
      const { name, size, type } = source.header;
      if (type !== 'file' || !isSafeName(name)) throw damaged(`it holds ${JSON.stringify(name)}`);
      const entry = { name, size, content: source as AsyncIterable<Buffer> };
      if (name === SUMS) {
        listed = String(await bytesOf(entry));
        continue;
      }
      const content = summed(entry, lines);
      await take({ name, size, content });
      // What the taker left unread is summed all the same.
      for await (const rest of content) void rest;
    }
  } catch (error) {
    throw error === unreadable ? damaged((error as Error).message.replace(/[.?]$/, '')) : error;
  } finally {
    file.destroy();
  }
  if (listed === undefined) throw damaged('its list of checksums is missing');
  if (listed === lines.join('')) return;
  const expected = new Set(listed.split(/(?<=\n)/));
  const altered = lines.find((line) => !expected.has(line));
  throw damaged(altered ? `${altered.slice(66, -1)} does not match its checksum` : 'a part of it is missing');
}
