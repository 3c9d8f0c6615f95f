import { readFile } from 'node:fs/promises';
import type { Metadata, Sharp } from 'sharp';
import { withoutMetadata } from './picture-metadata';

const THUMBNAIL_WIDTH = 480;
/** A small file can describe a picture that would fill the memory. */
const MAX_PIXELS = 50_000_000;
const MAX_DECODED_BYTES = 100_000_000;
const DECODE_SECONDS = 20;
const LONGEST_WAIT_MS = 20_000;
const JPEG_QUALITIES = [90, 80, 60, 40];

export interface PreparedImage {
  thumbnail: Buffer;
  /** The picture without its metadata, if it had any: that is where a phone records the location. */
  cleaned?: Buffer;
}

export class TooManyPixels extends Error {
  constructor(readonly sizes: { width: number; height: number; megapixels: number }) {
    super('Too many pixels');
  }
}

export class DecoderBusy extends Error {}

/** Loaded on first use, since libvips is a large share of the server's memory. */
export async function openImage(bytes: Buffer, limitInputPixels: number | false = MAX_PIXELS): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp(bytes, { limitInputPixels, failOn: 'error', autoOrient: true }).timeout({ seconds: DECODE_SECONDS });
}

/** A plain JPEG is scaled down as it is read. Any other picture may be held whole. */
function demandDecodable({ width, height, channels, depth, format, isProgressive }: Metadata): void {
  const bytesPerPixel = channels * (depth === 'uchar' ? 1 : 2);
  const isPlainJpeg = format === 'jpeg' && !isProgressive;
  const maxPixels = isPlainJpeg ? MAX_PIXELS : Math.min(MAX_PIXELS, MAX_DECODED_BYTES / bytesPerPixel);
  if (width * height > maxPixels)
    throw new TooManyPixels({ width, height, megapixels: Math.floor(maxPixels / 1_000_000) });
}

/** Phones store a portrait on its side, and not every viewer reads the tag that says so. */
async function uprightJpeg(image: Sharp, maxBytes: number): Promise<Buffer | undefined> {
  let upright: Buffer | undefined;
  for (const quality of JPEG_QUALITIES) {
    upright = await image.clone().keepIccProfile().jpeg({ quality }).toBuffer();
    if (upright.length <= maxBytes) break;
  }
  return upright;
}

async function prepare(bytes: Buffer, maxBytes: number): Promise<PreparedImage> {
  const metadata = await (await openImage(bytes, false)).metadata();
  demandDecodable(metadata);
  const image = await openImage(bytes);
  const small = image.clone().resize(THUMBNAIL_WIDTH, THUMBNAIL_WIDTH, { fit: 'inside', withoutEnlargement: true });
  const thumbnail = await small.webp().toBuffer();
  const turn = metadata.orientation === 1 ? undefined : metadata.orientation;
  if (turn && metadata.format === 'jpeg') return { thumbnail, cleaned: await uprightJpeg(image, maxBytes) };
  const cleaned = withoutMetadata(bytes, metadata.format, turn);
  return { thumbnail, cleaned: cleaned.equals(bytes) ? undefined : cleaned };
}

let lastInLine: Promise<unknown> = Promise.resolve();

/**
 * Rejects if the file does not decode. Pictures take turns, which bounds the memory and leaves threads for signing in.
 * One that waits is not yet read.
 */
export function prepareImage(path: string, maxBytes = Infinity): Promise<PreparedImage> {
  const since = performance.now();
  const prepared = lastInLine.then(async () => {
    if (performance.now() - since > LONGEST_WAIT_MS) throw new DecoderBusy();
    return prepare(await readFile(path), maxBytes);
  });
  lastInLine = prepared.then(
    () => undefined,
    () => undefined,
  );
  return prepared;
}
