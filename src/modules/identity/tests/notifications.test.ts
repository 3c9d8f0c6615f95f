import { setTimeout as pause } from 'node:timers/promises';
import { SYSTEM, write } from 'haven-console/server';
import { expect, test } from 'vitest';
import { notify } from '../server/notifications';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile();
const { admin } = server;

test('notifications are paged and counted, and marking all as read spares one that came later', async () => {
  await server.asSystem(async (work) => {
    for (let count = 0; count < 102; count++) await notify(work, admin.user.id, { kind: 'report' });
  });
  const first = (await admin.get('/notifications')).response;
  const rest = (await admin.get(`/notifications?before=${first.at(-1).id}`)).response;
  const unread = async () => (await admin.get('/notifications/unread')).response.count;
  expect([first.length, rest.length, await unread()]).toEqual([100, 2, 102]);
  await admin.create('/notifications/read', { upToId: first[1].id });
  expect(await unread()).toBe(1);
});

test('marking all as read spares one whose write began earlier and ended later', async () => {
  const person = await server.signInAs('user');
  const tell = (then = async () => {}) =>
    write({ app: server.app, actor: SYSTEM }, (work) => notify(work, person.user.id, { kind: 'report' }).then(then), {
      apart: true,
    });
  await tell();
  let slow;
  const commit = await new Promise((open) => (slow = tell(() => new Promise(open))));
  const quick = tell();
  await Promise.race([quick, pause(200)]);
  const seen = (await person.get('/notifications')).response;
  commit();
  await Promise.all([slow, quick]);
  await person.create('/notifications/read', { upToId: seen[0].id });
  expect((await person.get('/notifications/unread')).response.count).toBe(3 - seen.length);
});
