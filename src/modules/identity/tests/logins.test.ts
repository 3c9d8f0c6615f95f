import { decodeJwt } from 'jose';
import { expect, test } from 'vitest';
import { apiClient, signIn } from '../../../../tests/support/api';
import { minutesPass } from '../../../../tests/support/clock';
import { proofOf } from '../../../../tests/support/factors';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile({ LOGIN_IDLE_MINUTES: '40', LOGIN_MAX_HOURS: '1' });

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';

const statusOf = async (caller) => (await caller.get('/permissions')).status;

test('a person sees their own logins, the current one first', async () => {
  const person = await server.signInAs('user');
  await apiClient(server.url, undefined, { 'user-agent': IPHONE }).create('/login', {
    email: person.email,
    ...proofOf(person),
  });
  const { rows, count } = (await person.get('/login-sessions')).response;
  expect(count).toBe(2);
  expect(rows).toMatchObject([
    { isCurrent: true, osType: null },
    { isCurrent: false, browser: 'Safari 17', deviceType: 'mobile', osType: 'iOS', ipaddress: '127.0.0.1' },
  ]);
  expect((await person.get('/login-session')).response.id).toBe(rows[0].id);
});

test("ending one login, or all others, takes effect on the next request and never touches someone else's", async () => {
  const person = await server.signInAs('user');
  const [second, third] = [await signIn(server.url, person), await signIn(server.url, person)];
  const { id } = (await second.get('/login-session')).response;
  expect((await server.admin.delete(`/login-session/${id}`)).status).toBe(404);

  await person.delete(`/login-session/${id}`);
  expect(await Promise.all([second, third].map(statusOf))).toEqual([401, 200]);
  await person.delete('/login-sessions');
  expect(await Promise.all([third, person, server.admin].map(statusOf))).toEqual([401, 200, 200]);
  await person.post('/logout');
  expect((await person.post('/renew-token')).status).toBe(401);
});

test('a token lasts for the idle limit, and renewal carries it only as far as the absolute one', async () => {
  const person = await server.signInAs('user');
  const unused = await signIn(server.url, person);
  const { iat } = decodeJwt(person.token);
  minutesPass(30);
  const renewed = apiClient(server.url, (await person.create('/renew-token')).token);
  expect(Math.abs(decodeJwt(renewed.token).expires - iat - 3600)).toBeLessThanOrEqual(2);
  minutesPass(11);
  expect(await Promise.all([unused, renewed].map(statusOf))).toEqual([401, 200]);
  expect((await renewed.get('/login-sessions')).response.count).toBe(1);

  const last = apiClient(server.url, (await renewed.create('/renew-token')).token);
  minutesPass(20);
  expect((await last.post('/renew-token')).status).toBe(401);
});

test('a request moves the last activity on', async () => {
  const person = await server.signInAs('user');
  minutesPass(35);
  const age = async () => Date.now() - Date.parse((await person.get('/login-session')).response.lastActive);
  await expect.poll(age, { timeout: 10_000 }).toBeLessThan(60_000);
});
