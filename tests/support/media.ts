import { randomBytes } from 'node:crypto';
import sharp from 'sharp';

export async function picture(name = 'picture.png', background = '#3a7') {
  return new File(
    [
      await sharp({ create: { width: 640, height: 360, channels: 3, background } })
        .png()
        .toBuffer(),
    ],
    name,
  );
}

/** As a phone stores a portrait: on its side, with a location. Upright, its top half is red and its bottom half blue. */
export async function phonePhoto(width = 4000, height = 3000) {
  const pixels = randomBytes(width * height * 3).map((byte) => byte % 64);
  for (let pixel = 0; pixel < width * height; pixel++) pixels[pixel * 3 + (pixel % width < width / 2 ? 0 : 2)] += 180;
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' } })
    .jpeg({ quality: 90 })
    .toBuffer();
}

/** The opening box of an MP4, which is what identifies one, and then noise. */
export const mp4 = (size) =>
  Buffer.concat([Buffer.from('\0\0\0\x18ftypisom\0\0\x02\0isommp41', 'latin1'), randomBytes(size - 24)]);

/** A tone that a browser can play. */
export function wav(seconds = 0.1) {
  const samples = Buffer.from(Array.from({ length: 8000 * seconds }, (_, at) => 128 + 60 * Math.sin(at / 3)));
  const head = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0@\x1f\0\0\x01\0\x08\0data....', 'latin1');
  head.writeUInt32LE(36 + samples.length, 4);
  head.writeUInt32LE(samples.length, 40);
  return Buffer.concat([head, samples]);
}
