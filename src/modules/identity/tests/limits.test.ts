import { expect, test } from 'vitest';
import { apiClient } from '../../../../tests/support/api';
import { minutesPass } from '../../../../tests/support/clock';
import { proofOf } from '../../../../tests/support/factors';
import { serverForFile, startServer } from '../../../../tests/support/server';

const server = await serverForFile({ TRUST_PROXY: 'on' });

/** A sign-in as the test's own proxy would report it from `address`. */
const attempt = (address, email, proof = { password: 'wrong' }, target = server) =>
  apiClient(target.url, undefined, { 'x-forwarded-for': address }).post('/login', { email, ...proof });

async function statuses(times, send) {
  const all = [];
  for (let index = 0; index < times; index++) all.push((await send(index)).status);
  return all;
}

const refusedAfter = (allowed) => [...Array(allowed).fill(401), 429];

test('ten wrong passwords block that address alone, for a quarter of an hour and across a restart', async () => {
  const person = await server.signInAs('user');
  const spellings = [person.email, ` ${person.email.toUpperCase()}`];
  expect(await statuses(11, (index) => attempt('192.0.2.1', spellings[index % 2]))).toEqual(refusedAfter(10));
  await server.restart();
  minutesPass(5);
  const blocked = await attempt('192.0.2.1', person.email, proofOf(person));
  expect(blocked.body.errors).toEqual([
    { msg: 'TOO_MANY_REQUESTS', args: { minutes: 10, seconds: Number(blocked.headers.get('retry-after')) } },
  ]);
  expect((await attempt('192.0.2.2', person.email, proofOf(person))).status).toBe(200);
  minutesPass(10.1);
  expect((await attempt('192.0.2.1', person.email, proofOf(person))).status).toBe(200);
});

test('guesses from many addresses close the account, but not where its owner has signed in', async () => {
  const person = await server.signInAs('user');
  await attempt('198.51.100.200', person.email, proofOf(person));
  expect(await statuses(16, (index) => attempt(`198.51.100.${index}`, person.email))).toEqual(refusedAfter(15));
  expect((await attempt('198.51.100.200', person.email, proofOf(person))).status).toBe(200);
});

test('one network cannot try a password on many accounts', async () => {
  const spray = (index) => attempt(`2001:db8::${index + 1}`, `nobody${index}@example.org`);
  expect(await statuses(16, spray)).toEqual(refusedAfter(15));
});

test('guesses sent at once get no more answers than the limit', async () => {
  const answers = await Promise.all(Array.from({ length: 25 }, () => attempt('192.0.2.3', 'rushed@example.org')));
  expect(answers.filter(({ status }) => status === 401)).toHaveLength(10);
});

test('an unknown address is answered as a wrong password is, and both are events without what was typed', async () => {
  const person = await server.signInAs('user');
  const [known, unknown] = [await attempt('192.0.2.4', person.email), await attempt('192.0.2.4', 'typed@example.org')];
  expect(unknown.body).toEqual(known.body);
  const { events } = (await server.admin.get('/event-viewer?action=login-failed&ipaddress=192.0.2.4&sort=id')).response;
  expect(events.map(({ objectId }) => objectId)).toEqual([person.user.id, null]);
  expect(JSON.stringify(events)).not.toContain('typed@');
});

test('a forwarded address counts for nothing without TRUST_PROXY, and RATE_LIMIT is by account', async ({
  onTestFinished,
}) => {
  const direct = await startServer({ RATE_LIMIT: '5' });
  onTestFinished(() => direct.stop());
  expect(await statuses(11, (index) => attempt(`192.0.2.${index}`, 'a@example.org', undefined, direct))).toEqual(
    refusedAfter(10),
  );

  expect(await statuses(5, () => direct.admin.get('/emotion'))).toEqual(Array(5).fill(200));
  const refused = await direct.admin.get('/permissions');
  expect(refused.body).toMatchObject({ status: 429, message: 'TOO_MANY_REQUESTS' });
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await (await direct.signInAs('editor')).get('/emotion')).status).toBe(200);
  expect(await statuses(7, () => direct.anonymous.get('/check-server'))).toEqual(Array(7).fill(200));
});

test('invitations to a registered address meet the same limit as any other', async () => {
  const [therapist, { email }] = [await server.signInAs('therapist'), await server.signInAs('user')];
  expect(await statuses(6, () => therapist.post('/invitation', { email }))).toEqual([...Array(5).fill(200), 429]);
});
