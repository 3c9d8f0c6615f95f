import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { insertOne } from '../../../engine/server/resource/typed';
import { apiClient, form } from '../../../../tests/support/api';
import { geoDatabase } from '../../../../tests/support/geoip';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile({ TRUST_PROXY: 'on' });
const { admin } = server;

/** The addresses are only ever the text of a proxy's header. */
const from = (address) => apiClient(server.url, admin.token, { 'x-forwarded-for': address });
const statusFrom = async (address) => (await from(address).get('/emotion')).status;

afterEach(async () => {
  vi.useRealTimers();
  for (const { id } of (await admin.get('/ipfilter')).body.data.items) await admin.delete(`/ipfilter/${id}`);
});

test('a rule holds from the next request on, for its whole range and in every notation', async () => {
  const { id, ...rule } = await admin.create('/ipfilter', { ipaddress: '203.0.113.64/26' });
  expect(rule).toMatchObject({
    reason: 'No Reason Provided',
    expiry: null,
    country: 'unknown',
    threatLevel: 'unknown',
  });
  for (const address of [
    '203.0.113.64',
    '203.0.113.127',
    '::ffff:203.0.113.70',
    '::FFFF:cb00:7146',
    '203.0.113.70:4711',
  ])
    expect([address, await statusFrom(address)]).toEqual([address, 403]);
  for (const address of ['203.0.113.63', '203.0.113.128', '2001:db8::1', 'unknown'])
    expect([address, await statusFrom(address)]).toEqual([address, 200]);
  expect((await from('203.0.113.70').post('/login', {})).body.errors).toEqual([
    { msg: 'IP_BLOCKED', args: { ip: '203.0.113.70' } },
  ]);
  expect((await fetch(`${server.url}/config.json`, { headers: { 'x-forwarded-for': '203.0.113.70' } })).status).toBe(
    403,
  );

  await admin.put(`/ipfilter/${id}`, { ipaddress: '203.0.113.63' });
  expect([await statusFrom('203.0.113.63'), await statusFrom('203.0.113.64')]).toEqual([403, 200]);
  await server.restart();
  expect(await statusFrom('203.0.113.63')).toBe(403);
  await admin.delete(`/ipfilter/${id}`);
  expect(await statusFrom('203.0.113.63')).toBe(200);
});

test('a rule lapses at its expiry, and a date holds through its day', async () => {
  const expiry = new Date(Date.now() + 60_000);
  await admin.create('/ipfilter', { ipaddress: '192.0.2.9', expiry });
  expect(await statusFrom('192.0.2.9')).toBe(403);
  vi.useFakeTimers({ toFake: ['Date'], now: expiry });
  expect(await statusFrom('192.0.2.9')).toBe(200);
  const dated = await admin.create('/ipfilter', { ipaddress: '192.0.2.10', expiryDate: '2099-03-01' });
  expect(dated.expiry).toBe('2099-03-01T23:59:59.999Z');
});

test('a rule that is malformed, repeated or would lock its maker out is refused', async () => {
  const refusal = async (ipaddress) => (await from('198.51.100.5').post('/ipfilter', { ipaddress })).body.message;
  const { id } = await admin.create('/ipfilter', { ipaddress: '192.0.2.1' });
  expect(await refusal('192.0.2.1')).toBe('IP_BLACKLIST_ALREADY_EXISTS');
  for (const text of ['192.0.2.256', '192.0.2.1/33', '2001:db8::1']) expect(await refusal(text)).toBe('VALID_IP');
  for (const text of ['198.51.100.5', '198.51.100.77/24', '0.0.0.0/0'])
    expect(await refusal(text)).toBe('WOULD_BLOCK_YOURSELF');
  expect((await from('198.51.100.5').put(`/ipfilter/${id}`, { ipaddress: '198.51.100.4/31' })).status).toBe(400);

  const lapsed = await admin.create('/ipfilter', { ipaddress: '127.0.0.1', expiry: '2020-01-01T00:00:00Z' });
  expect((await admin.put(`/ipfilter/${lapsed.id}`, { expiry: null })).body.message).toBe('WOULD_BLOCK_YOURSELF');
});

test('a rule closes open sockets and refuses new ones, of that address alone', async () => {
  const { socketToken } = (await admin.get('/login-session/socket-token')).response;
  const socketFrom = (address) =>
    new WebSocket(`${server.url.replace('http', 'ws')}/socket/${socketToken}`, {
      headers: { 'x-forwarded-for': address },
    });
  const [blocked, other] = [socketFrom('::ffff:192.0.2.20'), socketFrom('192.0.2.21')];
  await Promise.all([once(blocked, 'open'), once(other, 'open')]);
  const closed = once(blocked, 'close');
  await admin.create('/ipfilter', { ipaddress: '192.0.2.20' });
  expect((await closed)[0]).toBe(1008);
  await expect(once(socketFrom('192.0.2.20'), 'open')).rejects.toThrow('403');
  expect(other.readyState).toBe(WebSocket.OPEN);
  other.close();
});

test('known scanners are refused by their user agent, and other tools are not', async () => {
  const answerTo = async (agent) =>
    (await admin.request('GET', '/check-server', undefined, { 'user-agent': agent })).body;
  for (const agent of [
    'sqlmap/1.8#stable',
    'Mozilla/5.00 (Nikto/2.1.6)',
    'Mozilla/5.0 (compatible; Nmap Scripting Engine)',
  ])
    expect(await answerTo(agent)).toMatchObject({ status: 403, message: 'SCANNERS_NOT_ALLOWED' });
  for (const agent of ['curl/8.5.0', 'kube-probe/1.30', 'okhttp/4.12.0'])
    expect((await answerTo(agent)).status).toBe(200);
});

test('details come from GEOIP_DB', async () => {
  const GEOIP_DB = join(server.environment.DATA_DIR, 'test.mmdb');
  const named = (en) => ({ names: { en } });
  const traits = { isp: 'Example Net', is_public_proxy: true };
  const place = { country: named('Sweden'), subdivisions: [named('Skåne')], city: named('Malmö'), traits };
  writeFileSync(GEOIP_DB, geoDatabase([203, 0, 113], place));
  await server.restart({ GEOIP_DB });
  expect(await admin.create('/ipfilter', { ipaddress: '203.0.113.0/28' })).toMatchObject({
    country: 'Sweden',
    province: 'Skåne',
    city: 'Malmö',
    isp: 'Example Net',
    proxy: 'yes',
    threatLevel: 'High',
  });
  expect(await admin.create('/ipfilter', { ipaddress: '192.0.2.1' })).toMatchObject({
    city: 'unknown',
    proxy: 'unknown',
  });
});

const importRules = (...lines) =>
  admin.post('/ipfilter/import', form({ file: new File([['ipaddress,expiry', ...lines].join('\n')], 'rules.csv') }));

test('an expiry that is a date alone ends with that day, through the API and an import', async () => {
  await admin.create('/ipfilter', { ipaddress: '192.0.2.30', expiry: '2099-03-25' });
  await importRules('192.0.2.31,2099-03-25');
  await importRules('192.0.2.32,25/03/2099');
  expect((await admin.get('/ipfilter')).body.data.items.map(({ expiry }) => expiry)).toEqual(
    Array(3).fill('2099-03-25T23:59:59.999Z'),
  );
});

test('blocking an address again renews its expired rule, also from a file', async () => {
  const expired = (ipaddress) => admin.create('/ipfilter', { ipaddress, expiry: '2020-01-01T00:00:00Z' });
  const [first, second] = [await expired('192.0.2.40'), await expired('192.0.2.41')];
  expect(await admin.create('/ipfilter', { ipaddress: '192.0.2.40', reason: 'Again' })).toMatchObject({
    id: first.id,
    expiry: null,
    reason: 'Again',
  });
  expect(await statusFrom('192.0.2.40')).toBe(403);
  expect((await importRules('192.0.2.42,', '192.0.2.41,', '192.0.2.40,')).body.errors).toMatchObject([
    { msg: 'IP_BLACKLIST_ALREADY_EXISTS', row: 4 },
  ]);
  await importRules('192.0.2.42,', '192.0.2.41,');
  expect((await admin.get(`/ipfilter/${second.id}`)).response.expiry).toBeNull();
  expect([await statusFrom('192.0.2.41'), await statusFrom('192.0.2.42')]).toEqual([403, 403]);
});

test('the changes of one write, such as the batches of an import, cost one reading of the rules', async () => {
  await statusFrom('192.0.2.50');
  const reads = vi.spyOn(server.app.store.db, 'selectFrom');
  await server.asSystem(async (work) => {
    for (let last = 50; last < 60; last++) await insertOne(work, 'ipFilter', { ipaddress: `192.0.2.${last}` });
  });
  expect(await statusFrom('192.0.2.59')).toBe(403);
  // The other may be the one that comes every half minute.
  expect([1, 2]).toContain(reads.mock.calls.filter(([table]) => table === 'ipFilter').length);
  reads.mockRestore();
});
