/** Phones and browsers record sound into the containers of video, so only the tracks tell the two apart. */
import { open, type FileHandle } from 'node:fs/promises';

const MAX_INDEX_BYTES = 16_000_000;
const MAX_BOXES = 100;
const WEBM_HEAD_BYTES = 16_000;

async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

/** An MP4 is a row of boxes, of which `moov` describes the tracks. */
async function mp4Index(file: FileHandle): Promise<string> {
  for (let box = 0, position = 0; box < MAX_BOXES; box++) {
    const head = await bytesAt(file, position, 16);
    if (head.length < 16) break;
    const size = head.readUInt32BE() === 1 ? Number(head.readBigUInt64BE(8)) : head.readUInt32BE();
    if (head.toString('latin1', 4, 8) === 'moov')
      return (await bytesAt(file, position, Math.min(size, MAX_INDEX_BYTES))).toString('latin1');
    position += size;
    if (size < 8 || !Number.isSafeInteger(position)) break;
  }
  return '';
}

/** The audio type of a video container that holds sound and no picture. */
export async function soundTypeOf(path: string, container: string): Promise<string | undefined> {
  if (container !== 'video/mp4' && container !== 'video/webm') return undefined;
  const file = await open(path);
  try {
    if (container === 'video/mp4') {
      const index = await mp4Index(file);
      return /hdlr.{8}soun/s.test(index) && !/hdlr.{8}vide/s.test(index) ? 'audio/mp4' : undefined;
    }
    const head = (await bytesAt(file, 0, WEBM_HEAD_BYTES)).toString('latin1');
    return /A_(?:OPUS|VORBIS)/.test(head) && !/V_(?:VP\d|AV1|MPEG)/.test(head) ? 'audio/webm' : undefined;
  } finally {
    await file.close();
  }
}
