import type { Sharp } from 'sharp';

const THUMBNAIL_WIDTH = 480;
/** A small file can describe a picture that would fill the memory. */
const MAX_PIXELS = 50_000_000;

export interface PreparedImage {
  thumbnail: Buffer;
  /** The picture again, upright and without metadata, if it had any: that is where a phone records the location. */
  cleaned?: Buffer;
}

/** Loaded on first use, since libvips is a large share of the server's memory. */
export async function openImage(bytes: Buffer): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn: 'error', autoOrient: true });
}

/** Rejects if the bytes do not decode. */
export async function prepareImage(bytes: Buffer): Promise<PreparedImage> {
  const image = await openImage(bytes);
  const { exif, xmp, iptc, comments } = await image.metadata();
  const small = image.clone().resize(THUMBNAIL_WIDTH, THUMBNAIL_WIDTH, { fit: 'inside', withoutEnlargement: true });
  return {
    thumbnail: await small.webp().toBuffer(),
    cleaned: (exif ?? xmp ?? iptc ?? comments) ? await image.toBuffer() : undefined,
  };
}
