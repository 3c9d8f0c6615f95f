import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { Failure, invalid, tooLarge } from 'haven-console/server';
import { fromBuffer, validateFileName, type Entry, type Options, type ZipFile } from 'yauzl';

export type Files = Map<string, Buffer>;

const MAX_ENTRIES = 32;
const MAX_UNPACKED_BYTES = 2_000_000;

const entriesOf = (zip: ZipFile): Promise<Entry[]> =>
  new Promise((resolve, reject) => {
    const entries: Entry[] = [];
    zip.on('entry', (entry: Entry) => entries.push(entry));
    zip.on('end', () => resolve(entries)).on('error', reject);
  });

async function contentsOf(zip: ZipFile): Promise<Files> {
  if (zip.entryCount > MAX_ENTRIES) throw tooLarge('LICENSE_ARCHIVE_TOO_LARGE');
  const entries = await entriesOf(zip);
  if (entries.some(({ fileName }) => validateFileName(String(fileName)) !== null))
    throw invalid('LICENSE_ARCHIVE_UNSAFE_PATH');
  // The reader stops an entry at its declared size, so the declared sizes bound the memory.
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES)
    throw tooLarge('LICENSE_ARCHIVE_TOO_LARGE');
  const open = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  const files: Files = new Map();
  for (const entry of entries) files.set(String(entry.fileName), await buffer(await open(entry)));
  if (files.size < entries.length) throw invalid('LICENSE_FORMAT_INVALID');
  return files;
}

/** Unpacks in memory: nothing of an archive reaches the disk. */
export async function unpack(bytes: Buffer): Promise<Files> {
  // Names are left undecoded so that an unsafe one gets a refusal of its own.
  const zip = await promisify<Buffer, Options, ZipFile>(fromBuffer)(bytes, { decodeStrings: false }).catch(() => {
    throw invalid('LICENSE_FORMAT_INVALID');
  });
  return contentsOf(zip).catch((error: unknown) => {
    throw error instanceof Failure ? error : invalid('LICENSE_FILES_MISSING');
  });
}
