/** Takes metadata out of a picture's file and leaves its pixels, frames and colours byte for byte. */
import { crc32 } from 'node:zlib';

/** `orientation` is EXIF's, and is given only where the picture must keep it. */
type Strip = (bytes: Buffer, orientation?: number) => Buffer[];

/** EXIF with that one tag. */
const exifOf = (orientation: number): Buffer =>
  Buffer.from(`4d4d002a00000008 0001 011200030000000100 0${orientation}0000 00000000`.replaceAll(' ', ''), 'hex');

const JPEG = { startOfScan: 0xda, end: 0xd9, firstApplication: 0xe0, lastApplication: 0xef, comment: 0xfe };

/** The segments that say how to read the colours. */
const KEPT_SEGMENTS = /^(JFIF\0|ICC_PROFILE\0|Adobe)/;

/** In a scan, 0xff is followed only by a zero, a restart marker or padding. */
function endOfScan(bytes: Buffer, start: number): number {
  for (let at = bytes.indexOf(0xff, start); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const next = bytes[at + 1] ?? 0;
    if (next !== 0 && next !== 0xff && (next < 0xd0 || next > 0xd7)) return at;
  }
  return bytes.length;
}

/** What follows the end marker goes too: phones put further pictures and videos there, with their own location. */
const jpeg: Strip = (bytes) => {
  const parts = [bytes.subarray(0, 2)];
  for (let at = 2; at < bytes.length;) {
    const marker = bytes.readUInt8(at + 1);
    if (bytes[at] !== 0xff || marker === 0xff || marker === 0) {
      at += 1;
      continue;
    }
    if (marker === JPEG.end) return [...parts, bytes.subarray(at, at + 2)];
    const endOfHead = at + 2 + bytes.readUInt16BE(at + 2);
    const end = marker === JPEG.startOfScan ? endOfScan(bytes, endOfHead) : endOfHead;
    const isApplication = marker >= JPEG.firstApplication && marker <= JPEG.lastApplication;
    const isKept = isApplication
      ? KEPT_SEGMENTS.test(bytes.toString('latin1', at + 4, at + 16))
      : marker !== JPEG.comment;
    if (isKept) parts.push(bytes.subarray(at, end));
    at = end;
  }
  return parts;
};

const KEPT_PNG_CHUNKS = /IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|mDCV|cLLI|sBIT|bKGD|pHYs|acTL|fcTL|fdAT/;

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

const png: Strip = (bytes, orientation) => {
  const parts = [bytes.subarray(0, 8)];
  for (let at = 8, type = ''; type !== 'IEND' && at + 12 <= bytes.length;) {
    const end = at + 12 + bytes.readUInt32BE(at);
    type = bytes.toString('latin1', at + 4, at + 8);
    if (KEPT_PNG_CHUNKS.test(type)) parts.push(bytes.subarray(at, end));
    if (type === 'IHDR' && orientation) parts.push(pngChunk('eXIf', exifOf(orientation)));
    at = end;
  }
  return parts;
};

const KEPT_WEBP_CHUNKS = /VP8X|VP8 |VP8L|ALPH|ANIM|ANMF|ICCP/;
const WEBP_FLAGS = { exif: 0x08, xmp: 0x04 };

function riffChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.from(type), Buffer.alloc(4), data, Buffer.alloc(data.length % 2)]);
  chunk.writeUInt32LE(data.length, 4);
  return chunk;
}

const webp: Strip = (bytes, orientation) => {
  const parts: Buffer[] = [Buffer.from('WEBP')];
  for (let at = 12; at + 8 <= Math.min(bytes.length, 8 + bytes.readUInt32LE(4));) {
    const type = bytes.toString('latin1', at, at + 4);
    const size = bytes.readUInt32LE(at + 4);
    const data = Buffer.from(bytes.subarray(at + 8, at + 8 + size));
    if (type === 'VP8X')
      data[0] = (data.readUInt8() & ~(WEBP_FLAGS.exif | WEBP_FLAGS.xmp)) | (orientation ? WEBP_FLAGS.exif : 0);
    if (KEPT_WEBP_CHUNKS.test(type)) parts.push(riffChunk(type, data));
    at += 8 + size + (size % 2);
  }
  if (orientation) parts.push(riffChunk('EXIF', exifOf(orientation)));
  return [riffChunk('RIFF', Buffer.concat(parts))];
};

const GIF = { extension: 0x21, frame: 0x2c, end: 0x3b, frameControl: 0xf9 };

/** How often to loop, and the colours. */
const KEPT_GIF_APPLICATIONS = /^(NETSCAPE2\.0|ANIMEXTS1\.0|ICCRGBG1012)/;

const paletteSize = (flags: number): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);

function endOfBlocks(bytes: Buffer, start: number): number {
  let at = start;
  while (bytes[at]) at += bytes.readUInt8(at) + 1;
  return at + 1;
}

const gif: Strip = (bytes) => {
  let at = 13 + paletteSize(bytes.readUInt8(10));
  const parts = [bytes.subarray(0, at)];
  while (bytes[at] === GIF.frame || bytes[at] === GIF.extension) {
    const isFrame = bytes[at] === GIF.frame;
    const end = endOfBlocks(bytes, isFrame ? at + 11 + paletteSize(bytes.readUInt8(at + 9)) : at + 2);
    const name = bytes.toString('latin1', at + 3, at + 14);
    if (isFrame || bytes[at + 1] === GIF.frameControl || KEPT_GIF_APPLICATIONS.test(name))
      parts.push(bytes.subarray(at, end));
    at = end;
  }
  return [...parts, Buffer.from([GIF.end])];
};

const FORMATS: Partial<Record<string, Strip>> = { jpeg, png, webp, gif };

/** Only what is known to be needed stays. Throws on a file that is cut short or of another format. */
export function withoutMetadata(bytes: Buffer, format: string, orientation?: number): Buffer {
  const strip = FORMATS[format];
  if (!strip) throw new Error(`No picture is stored as ${format}.`);
  return Buffer.concat(strip(bytes, orientation));
}
