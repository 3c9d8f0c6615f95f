import { expect, test } from 'vitest';
import { apiClient, form } from '../support/api';
import { minutesPass } from '../support/clock';
import { picture } from '../support/media';
import { outcome } from '../support/people';
import { serverForFile } from '../support/server';

const server = await serverForFile({ TRUST_PROXY: '127.0.0.1,10.0.0.1', RATE_LIMIT: '100' });
const { admin } = server;

const from = (forwarded, token?) => apiClient(server.url, token, { 'x-forwarded-for': forwarded });

async function open(url, forwarded, language) {
  const headers = { accept: 'text/html,*/*;q=0.8', 'accept-language': language, 'x-forwarded-for': forwarded };
  const answer = await fetch(url, { headers });
  return `${answer.status} ${answer.headers.get('content-type')} ${await answer.text()}`;
}

test.each([
  ['203.0.113.7:50123', '203.0.113.7'],
  ['[2001:db8::7]:50123', '2001:db8::7'],
  ['[2001:db8::7]', '2001:db8::7'],
  ['2001:db8::7', '2001:db8::7'],
  ['192.0.2.9, 203.0.113.7:50123, 10.0.0.1:443', '203.0.113.7'],
])('a caller forwarded as %s is %s', async (forwarded, ipaddress) => {
  await from(forwarded, admin.token).create('/emotion', { title: forwarded.slice(0, 40) });
  expect((await admin.get('/event-viewer?action=create&sort=id&order=DESC')).response.events[0]).toMatchObject({
    ipaddress,
  });
});

test('a new port for each guess is still one address', async () => {
  const guess = (port) => from(`198.51.100.1:${port}`).post('/login', { email: 'a@example.org', password: 'wrong' });
  for (let port = 1; port <= 10; port++) await guess(port);
  expect((await guess(11)).status).toBe(429);
});

test('a refused address that asks for a page gets one, in its language', async () => {
  await admin.create('/ipfilter', { ipaddress: '203.0.113.70' });
  expect(await open(`${server.url}/login`, '203.0.113.70:1', 'de,en;q=0.9,ru;q=0.8')).toMatch(
    /^403 text\/html.*<p>Your address, 203\.0\.113\.70, is blocked/,
  );
  expect(await open(server.url, '203.0.113.70', 'ru-RU,en;q=0.5')).toMatch(/lang="ru".*203\.0\.113\.70 заблокирован/);
  expect(outcome(await from('203.0.113.70').get('/check-server'))).toBe('403 IP_BLOCKED');

  const { id: clientId } = await admin.create('/client', { name: 'Clinic' });
  const { token } = await server.signInAs('client', { clientId });
  const { id } = await admin.create('/gallery', form({ title: 'Lake', image: await picture('lake.png') }));
  await admin.create('/white-listed-ip', { clientId, ipaddress: '203.0.113.71' });
  await admin.put(`/client/whitelist-ip-setting/${clientId}`);
  const { image } = (await from('203.0.113.71:50123', token).get(`/gallery/${id}`)).response;
  expect(await open(image, '203.0.113.72', 'en')).toMatch(/^403 text\/html.*203\.0\.113\.72, is not on/);
});

test("strangers' calls are limited by address, apart from accounts, files and the health check", async () => {
  const { image } = await admin.create('/gallery', form({ title: 'Hill', image: await picture('hill.png') }));
  const office = from('192.0.2.1');
  const ask = (caller) => caller.get('/login/params?email=a@example.org');
  const answers = [];
  for (let round = 0; round < 30; round++)
    answers.push(...(await Promise.all(Array.from({ length: 20 }, () => ask(office)))));
  expect(new Set(answers.map(outcome))).toEqual(new Set(['200']));
  expect(outcome(await ask(office))).toBe('429 TOO_MANY_REQUESTS');

  const spared = [
    ask(from('192.0.2.2')),
    office.get('/check-server'),
    from('192.0.2.1', admin.token).get('/emotion'),
    fetch(image, { headers: { 'x-forwarded-for': '192.0.2.1' } }),
  ];
  expect((await Promise.all(spared)).map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  minutesPass(1.1);
  expect(outcome(await ask(office))).toBe('200');
});

test('so are calls with a bad token, while a good one from the same address passes', async () => {
  const stale = (address) => from(address, 'ended').get('/emotion');
  const answers = [];
  for (let round = 0; round < 30; round++)
    answers.push(...(await Promise.all(Array.from({ length: 20 }, () => stale('192.0.2.5')))));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([401]));
  const refused = await stale('192.0.2.5');
  expect([outcome(refused), refused.headers.has('retry-after')]).toEqual(['429 TOO_MANY_REQUESTS', true]);
  expect((await from('192.0.2.5', admin.token).get('/emotion')).status).toBe(200);
  expect((await stale('192.0.2.6')).status).toBe(401);
  minutesPass(1.1);
  expect((await stale('192.0.2.5')).status).toBe(401);
});

test('so are the bytes that strangers upload', async () => {
  const signUp = (address) =>
    from(address).post('/user/signup', form({ avatar: new File([Buffer.alloc(1_900_000)], 'me.png') }));
  const statuses = [];
  for (let count = 0; count < 16; count++) statuses.push((await signUp('192.0.2.3')).status);
  expect([...statuses, (await signUp('192.0.2.4')).status]).toEqual([...Array(15).fill(400), 429, 400]);
  minutesPass(10.1);
  expect((await signUp('192.0.2.3')).status).toBe(400);
});
