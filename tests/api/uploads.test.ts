import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sweepStrayFiles } from '../../src/engine/server/resource/stored-files';
import { sweepTrash } from '../../src/engine/server/resource/trash';
import { form } from '../support/api';
import { mp4, phonePhoto, picture } from '../support/media';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;

const folder = (name) => join(server.environment.DATA_DIR, name);
const onDisk = () =>
  ['files', 'incoming'].flatMap((name) => (existsSync(folder(name)) ? readdirSync(folder(name)) : [])).sort();
const bytesOf = async (source) =>
  Buffer.from(await (typeof source === 'string' ? await fetch(source) : source).arrayBuffer());

test('an image is read back whole, with a thumbnail, and stays through an edit of the title', async () => {
  const image = await picture('снимок "1".png');
  const created = await admin.create('/gallery', form({ title: 'Lake', image }));
  expect(await bytesOf(created.image)).toEqual(await bytesOf(image));
  expect(await sharp(await bytesOf(created.imageInfo.thumbnail)).metadata()).toMatchObject({
    format: 'webp',
    width: 480,
  });
  for (const body of [
    form({ title: 'Pond' }),
    form({ title: 'Sea', image: created.image }),
    { title: 'Bay', image: created.image },
  ]) {
    expect((await admin.put(`/gallery/${created.id}`, body)).response.imageInfo.sha256).toBe(created.imageInfo.sha256);
  }
});

test('a replaced or cleared image leaves the disk', async () => {
  const before = onDisk();
  const { id, image } = await admin.create('/gallery', form({ title: 'Old', image: await picture() }));
  await admin.put(`/gallery/${id}`, form({ image: await picture('new.png', '#f00') }));
  expect([(await fetch(image)).status, onDisk().length]).toEqual([404, before.length + 2]);
  await admin.put(`/gallery/${id}`, form({ image: null }));
  expect(onDisk()).toEqual(before);
});

test('a photo that is sent uncropped is turned upright and loses its location', async () => {
  const photo = await phonePhoto(400, 300);
  expect((await sharp(photo).metadata()).exif).toBeDefined();
  const { image } = await admin.create('/gallery', form({ title: 'Portrait', image: new File([photo], 'a.jpg') }));
  const { width, height, exif } = await sharp(await bytesOf(image)).metadata();
  expect({ width, height, exif }).toEqual({ width: 300, height: 400, exif: undefined });
});

const png = await bytesOf(await picture());
await admin.create('/emotion', { title: 'Taken' });

test.each([
  [
    'a script named as a picture',
    '/emotion',
    { image: new File(['<script>alert(1)</script>'], 'a.png', { type: 'image/png' }) },
    400,
    'NOT_AN_IMAGE',
  ],
  [
    'an SVG',
    '/emotion',
    { image: new File(['<svg xmlns="http://www.w3.org/2000/svg"/>'], 'a.svg') },
    400,
    'NOT_AN_IMAGE',
  ],
  ['half a picture', '/emotion', { image: new File([png.subarray(0, 200)], 'a.png') }, 400, 'NOT_AN_IMAGE'],
  ['an empty file', '/emotion', { image: new File([], 'a.png') }, 400, 'EMPTY_FILE'],
  [
    'a picture of 2 MB',
    '/emotion',
    { image: new File([png, randomBytes(2_000_000 - png.length)], 'a.png') },
    413,
    'IMAGE_TOO_LARGE',
  ],
  [
    'a far larger one',
    '/emotion',
    { image: new File([png, Buffer.alloc(30_000_000)], 'a.png') },
    413,
    'IMAGE_TOO_LARGE',
  ],
  ['a picture as a video', '/video', { video: new File([png], 'a.mp4') }, 400, 'NOT_A_VIDEO'],
  ['a file for no field', '/emotion', { other: new File([png], 'a.png') }, 400, 'UNEXPECTED_FILE'],
  ['a good picture with a bad title', '/emotion', { image: new File([png], 'a.png'), title: '' }, 400, 'REQUIRED'],
  [
    'a good picture with a taken title',
    '/emotion',
    { image: new File([png], 'a.png'), title: 'Taken' },
    409,
    'ALREADY_EXISTS',
  ],
])('%s is refused and leaves nothing', async (_name, path, values, status, message) => {
  const before = onDisk();
  expect((await admin.post(path, form({ title: 'Refused', ...values }))).body).toMatchObject({ status, message });
  expect(onDisk()).toEqual(before);
});

test('an upload that breaks off leaves nothing', async () => {
  const before = onDisk();
  const headers = {
    authorization: `Bearer ${admin.token}`,
    'content-type': 'multipart/form-data; boundary=b',
    'content-length': 9_000_000,
  };
  const upload = request(`${server.url}/api/v1/video`, { method: 'POST', headers }).on('error', () => undefined);
  upload.write('--b\r\nContent-Disposition: form-data; name="video"; filename="a.mp4"\r\n\r\n');
  upload.write(mp4(300_000));
  await expect.poll(() => onDisk().length, { timeout: 20_000 }).toBe(before.length + 1);
  upload.destroy();
  await expect.poll(onDisk, { timeout: 20_000 }).toEqual(before);
});

test('a video is served in ranges', async () => {
  const bytes = mp4(5000);
  const { video } = await admin.create('/video', form({ title: 'Clip', video: new File([bytes], 'clip.mp4') }));
  const part = await fetch(video, { headers: { range: 'bytes=100-199' } });
  expect([part.status, part.headers.get('content-range'), part.headers.get('content-type')]).toEqual([
    206,
    'bytes 100-199/5000',
    'video/mp4',
  ]);
  expect(await bytesOf(part)).toEqual(bytes.subarray(100, 200));
  expect(await bytesOf(await fetch(video, { headers: { range: 'bytes=-10' } }))).toEqual(bytes.subarray(-10));
  expect((await fetch(video, { headers: { range: 'bytes=5000-' } })).status).toBe(416);
});

test("a file's URL cannot be altered, expires, and ends with its login", async () => {
  const editor = await server.signInAs('editor');
  const { id, image } = await editor.create('/gallery', form({ title: 'Signed', image: await picture() }));
  expect((await fetch(image)).headers.get('cross-origin-resource-policy')).toBe('cross-origin');
  for (const altered of [
    image.replace(`/${id}/`, `/${id + 1}/`),
    image.replace(/login-\d+/, 'login-1'),
    image.slice(0, -2),
  ]) {
    expect((await fetch(altered)).status).toBe(403);
  }
  onTestFinished(() => vi.useRealTimers());
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * 3600 * 1000 + 1000 });
  expect((await fetch(image)).status).toBe(403);
  vi.useRealTimers();
  await editor.post('/logout');
  expect((await fetch(image)).status).toBe(403);
});

test('a deleted row waits in the trash with its files for 30 days', async () => {
  const before = onDisk();
  const { id, image } = await admin.create('/gallery', form({ title: 'Binned', image: await picture() }));
  await admin.delete(`/gallery/${id}`);
  expect((await fetch(image)).status).toBe(404);
  const sweepAfter = async (days) => {
    const deletedAt = new Date(Date.now() - days * 24 * 3600 * 1000).toISOString();
    await server.asSystem(({ db }) => db.updateTable('trash').set({ deletedAt }).execute());
    await sweepTrash(server.app);
    return [onDisk().length - before.length, await server.app.store.db.selectFrom('trash').select('title').execute()];
  };
  expect(await sweepAfter(29.9)).toEqual([2, [{ title: 'Binned' }]]);
  expect(await sweepAfter(30.1)).toEqual([0, []]);
});

test('old files that no row holds are swept, and no others', async () => {
  const held = onDisk();
  await server.asSystem(({ db }) => db.updateTable('migration').set({ appliedAt: '2001-01-01T00:00:00Z' }).execute());
  const age = (name, year) => utimesSync(join(folder('files'), name), new Date(year), new Date(year));
  for (const name of ['stray', 'older-than-the-database']) writeFileSync(join(folder('files'), name), '');
  for (const name of readdirSync(folder('files'))) age(name, '2002');
  age('older-than-the-database', '2000');
  writeFileSync(join(folder('files'), 'being-stored'), '');
  await sweepStrayFiles(server.app);
  expect(onDisk()).toEqual([...held, 'being-stored', 'older-than-the-database'].sort());
});
