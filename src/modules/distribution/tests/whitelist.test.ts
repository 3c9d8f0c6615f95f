import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import WebSocket from 'ws';
import { apiClient, form } from '../../../../tests/support/api';
import { picture } from '../../../../tests/support/media';
import { outcome } from '../../../../tests/support/people';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile({ TRUST_PROXY: 'on' });
const { admin } = server;
let clients = 0;

/** A client whose whitelist is on and holds these addresses, with its account. */
async function guarded(...addresses) {
  const { id: clientId } = await admin.create('/client', { name: `Client ${++clients}` });
  const account = await server.signInAs('client', { clientId });
  const rows = [];
  for (const ipaddress of addresses) rows.push(await admin.create('/white-listed-ip', { clientId, ipaddress }));
  await admin.put(`/client/${clientId}`, { whitelistEnabled: true });
  const from = (ip) => apiClient(() => server.url, account.token, { 'x-forwarded-for': ip });
  return { clientId, account, rows, from };
}

test('an address is checked, and unique within its client', async () => {
  const [{ clientId }, other] = [await guarded('10.0.0.1'), await guarded()];
  expect(outcome(await admin.post('/white-listed-ip', { clientId, ipaddress: '10.0.0.1' }))).toBe(
    '409 IP_WHITELIST_ALREADY_EXISTS',
  );
  expect(outcome(await admin.post('/white-listed-ip', { clientId: other.clientId, ipaddress: '10.0.0.1' }))).toBe(
    '200',
  );
  for (const ipaddress of ['10.0.0.256', '10.0.0.0/33', '010.0.0.1', '::1'])
    expect(outcome(await admin.post('/white-listed-ip', { clientId, ipaddress }))).toBe('400 VALID_IP');
});

describe('queryOptions', async () => {
  const { clientId } = await guarded('10.0.0.2', '192.168.1.1', '10.0.0.1');
  const list = (options) =>
    admin.get(`/white-listed-ip/client/${clientId}?queryOptions=${encodeURIComponent(options)}`);

  test.each([
    ['192.168-ipaddress:=$:1', ['192.168.1.1'], 1],
    ['search-ipaddress:=10.0:1', ['10.0.0.1', '10.0.0.2'], 2],
    ['10.0-ipAddress:=$:2', [], 2],
    ['ipaddress:1:2', ['10.0.0.1', '10.0.0.2'], 3],
    ['ipaddress:2:2', ['192.168.1.1'], 3],
    ['-ipaddress:1:1', ['192.168.1.1'], 3],
    ['ipaddress DESC:1:1', ['192.168.1.1'], 3],
    ['ASC:1:1', ['10.0.0.2'], 3],
    ['', ['10.0.0.1', '192.168.1.1', '10.0.0.2'], 3],
  ])('%s', async (options, addresses, count) => {
    const { response } = await list(options);
    expect([response.rows.map(({ ipaddress }) => ipaddress), response.count]).toEqual([addresses, count]);
  });

  test.each(['nonsense', 'secret:1:10', 'id:0:10', 'id:1:1001', 'x-nothing:=$:1'])('%s is refused', async (options) => {
    expect((await list(options)).status).toBe(400);
  });

  test("cannot trade the path's client for another", async () => {
    expect((await list('1-clientId:=$:1')).response.rows.every((row) => row.clientId === clientId)).toBe(true);
  });
});

describe('with the setting on', () => {
  test('a client account passes from listed addresses and ranges only, and is told its address', async () => {
    const { from, clientId } = await guarded('203.0.113.7', '198.51.100.0/25');
    for (const ip of ['203.0.113.7', '::ffff:203.0.113.7', '198.51.100.0', '198.51.100.127'])
      expect(outcome(await from(ip).get('/emotion'))).toBe('200');
    for (const ip of ['203.0.113.8', '198.51.100.128', '2001:db8::1', 'unknown']) {
      const { status, body } = await from(ip).get('/permissions');
      expect([status, body.errors]).toEqual([403, [{ msg: 'INVALID_CLIENT_IP', args: { ip } }]]);
    }
    await admin.put(`/client/${clientId}`, { whitelistEnabled: false });
    expect(outcome(await from('203.0.113.8').get('/emotion'))).toBe('200');
  });

  test('an empty list lets no client account in, but binds no patient, and signing out works', async () => {
    const { account, clientId } = await guarded();
    expect(outcome(await account.get('/emotion'))).toBe('403 INVALID_CLIENT_IP');
    expect(outcome(await (await server.signInAs('user', { clientId })).get('/emotion'))).toBe('200');
    expect(outcome(await account.post('/logout'))).toBe('200');
  });

  test('file addresses and sockets are bound too', async () => {
    const { account, rows } = await guarded('127.0.0.1');
    const { avatar } = (await account.put(`/user/${account.user.id}`, form({ avatar: await picture() }))).response;
    const { socketToken } = (await account.get('/login-session/socket-token')).response;
    const connect = () => new WebSocket(`${server.url.replace('http', 'ws')}/socket/${socketToken}`);
    const socket = connect();
    await once(socket, 'open');
    expect((await fetch(avatar)).status).toBe(200);

    const closed = once(socket, 'close');
    await admin.delete(`/white-listed-ip/${rows[0].id}`);
    expect((await closed)[0]).toBe(1008);
    expect((await fetch(avatar)).status).toBe(403);
    expect((await once(connect(), 'error'))[0].message).toContain('403');
  });

  test('a client account manages its list, but cannot shut itself out', async () => {
    const { from, rows, clientId } = await guarded('203.0.113.7');
    const [caller, own] = [from('203.0.113.7'), `/white-listed-ip/${rows[0].id}`];
    expect(outcome(await caller.delete(own))).toBe('409 WOULD_SHUT_YOU_OUT');
    expect(outcome(await caller.put(own, { ipaddress: '203.0.113.8' }))).toBe('409 WOULD_SHUT_YOU_OUT');
    expect((await caller.create('/white-listed-ip', { ipaddress: '203.0.113.0/24' })).clientId).toBe(clientId);
    expect(outcome(await caller.delete(own))).toBe('200');
  });

  test('a forwarded address counts only under TRUST_PROXY', async () => {
    const { from } = await guarded('203.0.113.7');
    await server.restart({ TRUST_PROXY: 'off' });
    expect((await from('203.0.113.7').get('/emotion')).body.errors[0].args).toEqual({ ip: '127.0.0.1' });
  });
});
