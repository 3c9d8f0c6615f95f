import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;
const [editor, therapist, stranger] = [
  await server.signInAs('editor'),
  await server.signInAs('therapist'),
  await server.signInAs('therapist'),
];
const member = await server.signInAs('user', { therapistId: therapist.user.id, lastName: 'Quillfeather' });

/** The entities that a caller's socket has been told to read again. */
async function listening(caller) {
  const { socketToken } = (await caller.get('/login-session/socket-token')).response;
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/socket/${socketToken}`);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on('message', (text) => JSON.parse(text).type === 'LIST_CHANGED' && heard.push(JSON.parse(text).data.entity));
  await once(socket, 'open');
  return heard;
}

test('a change is announced to those who reach the row, and to nobody else', async () => {
  const heard = await Promise.all([therapist, stranger, editor].map(listening));
  /** All three read emotions, so that announcement marks the end of the ones before it. */
  async function toldOfEntries(change, marker) {
    for (const list of heard) list.length = 0;
    const result = await change();
    await admin.create('/emotion', { title: marker });
    await expect.poll(() => heard.every((list) => list.includes('emotion')), { timeout: 20_000 }).toBe(true);
    expect(heard.map((list) => list.includes('journalEntry'))).toEqual([true, false, false]);
    expect(heard.flat()).not.toContain('systemEvent');
    return result;
  }
  const { id } = await toldOfEntries(() => member.create('/journal-entries', { emotion: 'Joy' }), 'First');
  await toldOfEntries(() => member.put(`/journal-entries/${id}`, { emotion: 'Fear' }), 'Second');
  await toldOfEntries(() => member.delete(`/journal-entries/${id}`), 'Third');
});

test('the jump search finds only what the caller may read', async () => {
  const { id } = await admin.create('/gallery', { title: 'Quill and ink' });
  const found = async (caller) => (await caller.get('/search?q=QUILL')).response.map(({ entity }) => entity).sort();
  expect((await editor.get('/search?q=QUILL')).response).toEqual([{ entity: 'gallery', id, title: 'Quill and ink' }]);
  expect([await found(therapist), await found(stranger)]).toEqual([['gallery', 'user'], ['gallery']]);
  expect(await found(admin)).toContain('systemEvent');
});

test("preferences are one account's, and a change keeps the parts that it does not name", async () => {
  const views = [{ name: 'Радость <b>', query: 'sort=title' }];
  await editor.put('/preferences/emotion', { columns: ['title', 'id'] });
  await editor.put('/preferences/emotion', { views });
  expect((await editor.get('/preferences')).response).toEqual({ emotion: { columns: ['title', 'id'], views } });
  expect((await admin.get('/preferences')).response).toEqual({});
  expect((await editor.put('/preferences/constructor', {})).status).toBe(404);
  expect((await editor.put('/preferences/emotion', { views: [{ name: '' }] })).status).toBe(400);
});
