import { expect, test } from 'vitest';
import { form } from '../support/api';
import { mp4, picture } from '../support/media';
import { accountWith } from '../support/people';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;

const videoOf = (title, content) => admin.create('/video', form({ title, video: new File([content], 'walk.mp4') }));

test('a video of over 20 MB is copied by its URL, and the copy outlives the original', async () => {
  const content = mp4(20_000_001);
  const original = await videoOf('Walk', content);
  const copy = await admin.create('/video', { title: 'Walk again', video: original.video });
  expect(copy.videoInfo).toEqual(original.videoInfo);

  await admin.put(`/video/${original.id}`, form({ video: new File([mp4(100)], 'other.mp4') }));
  expect(Buffer.from(await (await fetch(copy.video)).arrayBuffer()).equals(content)).toBe(true);
  expect((await admin.post('/video', { title: 'Late', video: original.video })).body.errors).toEqual([
    { msg: 'ORIGINAL_FILE_GONE', param: 'video' },
  ]);
});

test('only a file that the caller may read is copied, and only into the same field', async () => {
  const { image } = await admin.create('/emotion', form({ title: 'Joy', image: await picture() }));
  const { avatar } = (await admin.put(`/user/${admin.user.id}`, form({ avatar: await picture() }))).response;
  const outsider = await accountWith(server, admin, { scope: 'own', permissions: { user: ['read', 'create'] } });
  expect((await outsider.post('/user', { avatar })).body.errors).toEqual([
    { msg: 'ORIGINAL_FILE_GONE', param: 'avatar' },
  ]);
  expect((await admin.post('/perception', { title: 'Glee', image })).body.errors).toMatchObject([
    { msg: 'NOT_A_FILE' },
  ]);
  expect((await admin.create('/emotion', { title: 'Glee', image })).imageInfo.thumbnail).toEqual(expect.any(String));
});
