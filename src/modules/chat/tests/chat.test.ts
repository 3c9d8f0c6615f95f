import { expect, test } from 'vitest';
import { serverForFile } from '../../../../tests/support/server';
import { socketOf } from '../../../../tests/support/socket';

const server = await serverForFile();
const { admin } = server;

async function practice() {
  const therapist = await server.signInAs('therapist', { firstName: 'Тамара' });
  const assigned = { therapistId: therapist.user.id };
  const [user, peer] = [await server.signInAs('user', assigned), await server.signInAs('user', assigned)];
  const { id } = await user.create('/chat', { memberIds: [therapist.user.id] });
  return { therapist, user, peer, id, messages: `/chat/${id}/messages` };
}

const start = async (caller, ...others) =>
  (await caller.post('/chat', { memberIds: others.map(({ user }) => user.id) })).status;

test('two people may talk if the scope of either takes in the other', async () => {
  const { therapist, user, peer, id } = await practice();
  const [stranger, editor] = [await server.signInAs('therapist'), await server.signInAs('editor')];
  expect((await therapist.create('/chat', { memberIds: [user.user.id, therapist.user.id] })).id).toBe(id);
  expect([await start(user, admin), await start(admin, stranger)]).toEqual([200, 200]);
  expect([await start(user, peer), await start(user, stranger), await start(stranger, user)]).toEqual([404, 404, 404]);
  expect([await start(user, therapist, peer), await start(admin, editor)]).toEqual([404, 404]);
  expect(await start(user, user)).toBe(400);

  const found = async (q) => (await user.get(`/chat/contacts?q=${q}`)).response.map((contact) => contact.id);
  expect(await found('')).toEqual([admin.user.id, therapist.user.id]);
  expect([await found('ТАМ ther'), await found('example.org')]).toEqual([[therapist.user.id], []]);
});

test('a message reaches the members as typed, and nobody else', async () => {
  const { therapist, user, peer, id, messages } = await practice();
  const [member, ...outsiders] = await Promise.all([therapist, peer, admin].map((one) => socketOf(server, one)));
  const message = '<img src=x> Привет 🙂\nsecond line';
  await user.create(messages, { message });
  expect((await member.next('UPDATE_CHAT')).data).toMatchObject({
    chatInfo: { chatId: id, senderId: user.user.id },
    newMessage: { message, sender_email: user.email },
  });
  for (const line of outsiders) await line.drained();
  expect(outsiders.flatMap((line) => line.ofType('UPDATE_CHAT'))).toEqual([]);
  for (const outsider of [peer, admin]) {
    expect([(await outsider.get(messages)).status, (await outsider.post(messages, { message })).status]).toEqual([
      404, 404,
    ]);
    expect((await outsider.get('/chat')).response.rows.map((chat) => chat.id)).not.toContain(id);
  }
});

test('a message sent again with its key is stored and delivered once', async () => {
  const { therapist, user, messages } = await practice();
  const line = await socketOf(server, therapist);
  const sent = await Promise.all([1, 2, 3].map(() => user.create(messages, { message: 'Once', clientKey: 'k' })));
  expect(new Set(sent.map(({ id }) => id)).size).toBe(1);
  await therapist.create(messages, { message: 'Same key, other sender', clientKey: 'k' });
  await line.next('UPDATE_CHAT', 2);
  await line.drained();
  expect([line.ofType('UPDATE_CHAT').length, (await user.get(messages)).response.count]).toEqual([2, 2]);
});

test('history pages by key, and unread counts follow what was read', async () => {
  const { therapist, user, id, messages } = await practice();
  const ids = [];
  for (const message of ['a', 'b', 'c', 'd', 'e']) ids.push((await user.create(messages, { message })).id);
  const page = async (query) =>
    (await therapist.get(`${messages}?${query}`)).response.rows.map((row) => row.message).join('');
  expect([await page('size=2'), await page(`size=2&before=${ids[3]}`), await page('size=2&page=2&order=ASC')]).toEqual([
    'ed',
    'cb',
    'cd',
  ]);

  const summary = async (caller) => (await caller.get('/chat')).response.rows[0];
  expect(await summary(therapist)).toMatchObject({ unread: 5, isGroup: false, lastMessage: { message: 'e' } });
  expect((await summary(user)).unread).toBe(0);
  for (const messageId of [ids[2], ids[0]]) await therapist.create(`/chat/${id}/read`, { messageId });
  expect((await summary(therapist)).unread).toBe(2);
});

test('an empty, overlong or unprintable message is refused', async () => {
  const { user, messages } = await practice();
  const refusal = async (message) => (await user.post(messages, { message })).body.message;
  expect([await refusal(' '), await refusal('я'.repeat(501)), await refusal('a\u0007')]).toEqual([
    'REQUIRED',
    'TOO_LONG',
    'CONTROL_CHARACTERS',
  ]);
  expect(await refusal('🙂'.repeat(500))).toBe('OK');
});

test('a group joins people who could not talk alone, until they leave it', async () => {
  const { therapist, user, peer, id: pair } = await practice();
  const group = await therapist.create('/chat', { memberIds: [user.user.id, peer.user.id], title: 'Tuesday' });
  const messages = `/chat/${group.id}/messages`;
  await peer.create(messages, { message: 'Hello' });
  expect((await user.get(messages)).response.count).toBe(1);
  await user.create(`/chat/${group.id}/leave`, undefined);
  expect([(await user.get(messages)).status, (await user.post(`/chat/${pair}/leave`)).status]).toEqual([404, 400]);
  expect((await peer.get('/chat')).response.rows[0]).toMatchObject({ isGroup: true, members: { length: 2 } });
});

test('a member adds their contacts to a group, who see nothing of what was written before', async () => {
  const { therapist, user, peer, id: pair } = await practice();
  const { id } = await therapist.create('/chat', { memberIds: [user.user.id], title: 'Tuesday' });
  const add = async (caller, chatId = id) =>
    (await caller.post(`/chat/${chatId}/members`, { memberIds: [peer.user.id] })).status;
  const seenBy = async (caller) => (await caller.get(`/chat/${id}/messages`)).response.rows.map((one) => one.message);
  await user.create(`/chat/${id}/messages`, { message: 'Before' });
  expect([await add(user), await add(peer), await add(admin), await add(therapist, pair)]).toEqual([
    404, 404, 404, 400,
  ]);
  expect([await add(therapist), await add(therapist)]).toEqual([200, 200]);

  const [listed] = (await peer.get('/chat')).response.rows;
  expect([listed.members.length, listed.unread, listed.lastMessage]).toEqual([3, 0, undefined]);
  await user.create(`/chat/${id}/messages`, { message: 'After' });
  expect([await seenBy(peer), await seenBy(therapist)]).toEqual([['After'], ['After', 'Before']]);
});

test('a conversation can only be read once the assignment has ended', async () => {
  const { therapist, user, messages } = await practice();
  await admin.put(`/user/${user.user.id}`, { therapistId: null });
  expect((await therapist.post(messages, { message: 'Still there?' })).status).toBe(403);
  expect((await therapist.get(messages)).status).toBe(200);
});

test('erasing a user takes their conversations and their words in groups', async () => {
  const { therapist, user, peer, messages } = await practice();
  const group = await therapist.create('/chat', { memberIds: [user.user.id, peer.user.id] });
  for (const caller of [user, peer]) await caller.create(`/chat/${group.id}/messages`, { message: caller.email });
  expect((await admin.delete(`/user/${user.user.id}`)).status).toBe(200);
  expect((await therapist.get(messages)).status).toBe(404);
  expect((await therapist.get(`/chat/${group.id}/messages`)).response.rows).toMatchObject([{ message: peer.email }]);
});

test('an account that the client cut keeps from chatting is nobody’s contact', async () => {
  const [user, cut] = [await server.signInAs('user'), await server.signInAs('administrator', { roleId: 1 })];
  expect([(await cut.get('/chat')).status, await start(user, cut), await start(admin, cut)]).toEqual([403, 404, 404]);
});

test('an address reaches only those who may read that account, and others get the name', async () => {
  const { therapist, user, peer } = await practice();
  const { id } = await therapist.create('/chat', { memberIds: [user.user.id, peer.user.id] });
  const lines = await Promise.all([therapist, user, peer].map((one) => socketOf(server, one)));
  await user.create(`/chat/${id}/messages`, { message: 'Hello' });
  const senders = await Promise.all(lines.map(async (line) => (await line.next('UPDATE_CHAT')).data.newMessage));
  expect(senders.map((one) => one.sender_email)).toEqual([user.email, user.email, 'Sam user']);

  const entry = await peer.create('/journal-entries', { emotion: 'Joy' });
  await therapist.create('/comments', { journalEntryId: entry.id, comment: 'Good' });
  const paths = ['/chat', '/chat?q=sam', `/chat/${id}`, `/chat/${id}/messages`, '/chat/contacts', '/notifications'];
  for (const path of [...paths, '/comments', `/comments/${entry.id}`]) {
    const { status, body } = await peer.get(path);
    expect([status, JSON.stringify(body).replaceAll(peer.email, '')], path).toEqual([
      200,
      expect.not.stringContaining('@'),
    ]);
  }
  for (const path of paths) expect(JSON.stringify((await therapist.get(path)).body), path).toContain(user.email);
});

test('the members of a chat are told when one of them is reassigned or erased', async () => {
  const { therapist, user, peer, id } = await practice();
  const line = await socketOf(server, therapist);
  const mayWrite = async () => (await therapist.get(`/chat/${id}`)).response?.mayWrite;
  expect(await mayWrite()).toBe(true);
  await admin.put(`/user/${user.user.id}`, { therapistId: null });
  await line.next('UPDATE_CHAT_LIST');
  expect(await mayWrite()).toBe(false);
  expect((await therapist.post('/chat', { memberIds: [peer.user.id, user.user.id] })).body.errors).toMatchObject([
    { msg: 'NOT_A_CONTACT', args: { ids: String(user.user.id) } },
  ]);
  await admin.delete(`/user/${user.user.id}`);
  await line.next('UPDATE_CHAT_LIST', 2);
  expect(await mayWrite()).toBeUndefined();
});

test('chats from before their order was stored get it at the next start', async () => {
  const { therapist, user, peer, id, messages } = await practice();
  const later = await therapist.create('/chat', { memberIds: [peer.user.id] });
  await user.create(messages, { message: 'Hello' });
  await server.asSystem(({ db }) =>
    db.updateTable('chatMember').set({ usedAt: null, isGroup: null, mayHaveUnread: false }).execute(),
  );
  await server.restart();
  expect((await therapist.get('/chat')).response.rows.map((chat) => chat.id)).toEqual([id, later.id]);
  expect((await therapist.get('/chat/unread')).response).toEqual({ people: 1, groups: 0 });
});
