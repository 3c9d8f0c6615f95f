/**
 * A sealed file is cut into pieces that each open alone, so a player can ask for any range. Its secret stands in its
 * row's sealed value, which binds it to that row and field. A piece's nonce is its place, and whether it is the last.
 */
import { createCipheriv, createDecipheriv, createHmac } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ByteRange, FileStore } from '../adapters/file-store';

const PIECE_BYTES = 64 * 1024;
const TAG_BYTES = 16;

export interface Openable {
  key: string;
  /** Of the content, not of what the store holds. */
  size: number;
  secret?: string;
}

const lastPieceOf = ({ size }: Openable): number => Math.max(0, Math.ceil(size / PIECE_BYTES) - 1);

function cipherArguments(file: Openable, piece: number): ['aes-256-gcm', Buffer, Buffer] {
  const nonce = Buffer.alloc(12);
  nonce.writeUInt32BE(piece);
  nonce[11] = Number(piece === lastPieceOf(file));
  const key = createHmac('sha256', file.secret ?? '').update(file.key);
  return ['aes-256-gcm', key.digest(), nonce];
}

/** Only the last may be shorter, and there is always one. */
async function* inPieces(content: AsyncIterable<Buffer>, bytes: number): AsyncIterable<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of content) {
    held = Buffer.concat([held, chunk]);
    for (; held.length > bytes; held = held.subarray(bytes)) yield held.subarray(0, bytes);
  }
  yield held;
}

/** Writes `content` to `path`, sealed under the file's secret. */
export function writeSealed(file: Openable, content: AsyncIterable<Buffer>, path: string): Promise<void> {
  async function* sealed(): AsyncIterable<Buffer> {
    let index = 0;
    let size = 0;
    for await (const piece of inPieces(content, PIECE_BYTES)) {
      const cipher = createCipheriv(...cipherArguments(file, index++));
      size += piece.length;
      yield Buffer.concat([cipher.update(piece), cipher.final(), cipher.getAuthTag()]);
    }
    if (size !== file.size) throw new Error(`The file ${file.key} has ${size} bytes, and its row says ${file.size}.`);
  }
  return pipeline(sealed, createWriteStream(path, { mode: 0o600 }));
}

/** The content of a stored file, sealed or not. */
export async function openFile(files: FileStore, file: Openable, range?: ByteRange): Promise<Readable> {
  if (!file.secret) return files.open(file.key, range);
  const { start, end } = range ?? { start: 0, end: Math.max(0, file.size - 1) };
  const first = Math.floor(start / PIECE_BYTES);
  const last = Math.floor(end / PIECE_BYTES);
  const storedBytes = PIECE_BYTES + TAG_BYTES;
  const stored = await files.open(file.key, { start: first * storedBytes, end: (last + 1) * storedBytes - 1 });
  async function* opened(): AsyncIterable<Buffer> {
    let index = first;
    for await (const piece of inPieces(stored, storedBytes)) {
      const decipher = createDecipheriv(...cipherArguments(file, index), { authTagLength: TAG_BYTES });
      decipher.setAuthTag(piece.subarray(-TAG_BYTES));
      const content = Buffer.concat([decipher.update(piece.subarray(0, -TAG_BYTES)), decipher.final()]);
      const offset = index++ * PIECE_BYTES;
      yield content.subarray(Math.max(0, start - offset), end - offset + 1);
    }
    if (index <= last) throw new Error(`The stored file ${file.key} is cut short.`);
  }
  // A reader that leaves before the first piece never enters the loop that would close it.
  return Readable.from(opened(), { objectMode: false }).once('close', () => stored.destroy());
}
