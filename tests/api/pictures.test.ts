import { randomBytes } from 'node:crypto';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { form } from '../support/api';
import { mp4 } from '../support/media';
import { serverForFile } from '../support/server';

const { admin } = await serverForFile();

const SECRET = 'Secret place';
const XMP = `<x:xmpmeta xmlns:x="adobe:ns:meta/">${SECRET}</x:xmpmeta>`;

let made = 0;
const upload = (bytes) => admin.post('/gallery', form({ title: `Picture ${++made}`, image: new File([bytes], 'a') }));
const stored = async (bytes) => Buffer.from(await (await fetch((await upload(bytes)).response.image)).arrayBuffer());

const noise = (width, height, channels = 3, pageHeight?) =>
  sharp(randomBytes(width * height * channels), { raw: { width, height, channels, pageHeight } });
const tagged = (image) => image.withExif({ IFD0: { Copyright: SECRET } }).withXmp(XMP);
const pixelsOf = (bytes) => sharp(bytes, { animated: true }).raw().toBuffer();

async function commentedGif() {
  const gif = await noise(40, 120, 3, 40).gif({ loop: 3 }).toBuffer();
  return Buffer.concat([gif.subarray(0, -1), Buffer.from(`\x21\xfe\x0c${SECRET}\0\x3b`, 'latin1')]);
}

test.each([
  [
    'an animated WebP',
    () =>
      tagged(noise(40, 120, 3, 40))
        .webp({ loop: 3 })
        .toBuffer(),
  ],
  [
    'a lossless WebP',
    () =>
      tagged(noise(41, 41, 4))
        .webp({ lossless: true })
        .toBuffer(),
  ],
  ['a palette PNG', () => tagged(noise(200, 200)).png({ palette: true, effort: 1 }).toBuffer()],
  ['a progressive JPEG', () => tagged(noise(200, 200)).keepIccProfile().jpeg({ progressive: true }).toBuffer()],
  ['a JPEG with a trailer', async () => Buffer.concat([await noise(99, 99).jpeg().toBuffer(), Buffer.from(SECRET)])],
  ['an animated GIF', commentedGif],
  ['a PNG on its side', () => tagged(noise(40, 20)).withMetadata({ orientation: 6 }).png().toBuffer()],
  ['a WebP on its side', () => tagged(noise(40, 20)).withMetadata({ orientation: 8 }).webp().toBuffer()],
])('%s is stored as sent, less its metadata', async (_name, make) => {
  const sent = await make();
  const kept = await stored(sent);
  expect([sent.includes(SECRET), kept.includes(SECRET), kept.length < sent.length]).toEqual([true, false, true]);
  expect((await pixelsOf(kept)).equals(await pixelsOf(sent))).toBe(true);
  const lookOf = async (bytes) => {
    const { format, pages, loop, delay, isPalette, icc, autoOrient } = await sharp(bytes).metadata();
    return { format, pages, loop, delay, isPalette, icc, autoOrient };
  };
  expect(await lookOf(kept)).toEqual(await lookOf(sent));
});

/** The header says how large a picture is, and nothing more is read of one that is too large. */
async function claiming(width, height, image) {
  const png = await image.toBuffer();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

test('too many pixels is named as the cause, with the limit for such a picture', async () => {
  const deep = await claiming(7000, 7000, noise(8, 8).toColourspace('rgb16').png({ progressive: true }));
  expect((await upload(deep)).body).toMatchObject({
    status: 413,
    errors: [{ msg: 'TOO_MANY_PIXELS', param: 'image', args: { width: 7000, height: 7000, megapixels: 16 } }],
  });
  expect((await upload(await claiming(30_000, 30_000, noise(8, 8).png()))).body.message).toBe('TOO_MANY_PIXELS');
});

test('pictures are decoded one at a time', async () => {
  const picture = await noise(600, 600).png().toBuffer();
  let most = 0;
  const watching = setInterval(() => (most = Math.max(most, sharp.counters().process + sharp.counters().queue)), 1);
  const answers = await Promise.all([1, 2, 3, 4].map(() => upload(picture))).finally(() => clearInterval(watching));
  expect([answers.map(({ status }) => status), most]).toEqual([[200, 200, 200, 200], 1]);
});

const branded = (brand) => mp4(2000).fill(brand, 8, 12);

test('HEIC is named, and an MP4 with the brand M4V is a video', async () => {
  expect((await upload(branded('heic'))).body).toMatchObject({ status: 400, message: 'HEIC_IMAGE' });
  const { video } = await admin.create('/video', form({ title: 'Clip', video: new File([branded('M4V ')], 'a.mp4') }));
  expect((await fetch(video)).headers.get('content-type')).toBe('video/mp4');
});
