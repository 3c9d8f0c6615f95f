import { expect, test } from 'vitest';
import { closeSockets, sendToEach } from '../../src/engine/server/features/socket';
import { updateOne } from '../../src/engine/server/resource/typed';
import { apiClient, signIn } from '../support/api';
import { serverForFile } from '../support/server';
import { connect, socketOf, socketTokenOf } from '../support/socket';

const server = await serverForFile({ ALLOWED_ORIGINS: 'https://console.example.org' });
const { admin } = server;

test('answers a ping, echoes a text, and survives nonsense', async () => {
  const line = await socketOf(server, admin);
  for (const text of ['null', '{"type":{}}', 'ping', JSON.stringify({ type: 'ECHO', data: '<b>Привет</b> 🙂' })])
    line.socket.send(text);
  expect((await line.next('ECHO')).data).toBe('<b>Привет</b> 🙂');
  expect([line.ofType('ERROR').length, line.ofType('PONG').length]).toEqual([2, 1]);
});

test('opens with a socket token alone, which opens nothing else', async () => {
  await expect(connect(server, 'nonsense')).rejects.toThrow('401');
  await expect(connect(server, admin.token)).rejects.toThrow('401');
  expect((await apiClient(server.url, await socketTokenOf(admin)).get('/emotion')).status).toBe(401);
});

test('admits its own origin and the allowed ones, and no other', async () => {
  for (const origin of [server.url, 'https://console.example.org'])
    await (await socketOf(server, admin, { origin })).drained();
  for (const origin of ['https://elsewhere.example', 'null'])
    await expect(socketOf(server, admin, { origin })).rejects.toThrow('403');
});

test('closes on a message that is too large, and on too many', async () => {
  const [large, hasty] = [await socketOf(server, admin), await socketOf(server, admin)];
  large.socket.send('x'.repeat(5000));
  for (let count = 0; count < 31; count++) hasty.socket.send('ping');
  expect([await large.closed, await hasty.closed]).toEqual([1009, 1008]);
});

test("closes when its login ends, and leaves the account's other logins open", async () => {
  const user = await server.signInAs('user');
  const token = await socketTokenOf(user);
  const [ended, kept] = [await connect(server, token), await socketOf(server, await signIn(server.url, user))];
  await user.post('/logout');
  expect(await ended.closed).toBe(4401);
  await expect(connect(server, token)).rejects.toThrow('401');
  await kept.drained();

  await server.asSystem((work) => updateOne(work, 'user', user.user.id, { isBlocked: true }));
  expect(await kept.closed).toBe(4401);
});

test('a ping notices a login that ran out unannounced', async () => {
  const user = await server.signInAs('user');
  const line = await socketOf(server, user);
  await server.asSystem(({ db }) => db.deleteFrom('login').where('userId', '=', user.user.id).execute());
  line.socket.send('ping');
  expect(await line.closed).toBe(4401);
  expect(line.ofType('PONG')).toEqual([]);
});

test("other features see each connection's present rights, and can close it by address", async () => {
  const user = await server.signInAs('user');
  const line = await socketOf(server, user);
  await server.asSystem((work) => updateOne(work, 'user', user.user.id, { roleId: 3, profileId: null }));
  await sendToEach(server.app, ({ scope }) => ({ type: 'SCOPE', data: scope }));
  expect((await line.next('SCOPE')).data).toBe('assigned');
  closeSockets(server.app, ({ ip }) => ip === '127.0.0.1');
  expect(await line.closed).toBe(1008);
});
