/** Nobody can find out who has an account. Each path is walked for a registered address and for a free one. */
import { createHook } from 'node:async_hooks';
import { expect, test } from 'vitest';
import { derivePassword } from '../../../engine/contract/password';
import { LEAST_MS } from '../server/links/discreet';
import { apiClient } from '../../../../tests/support/api';
import { newcomer, PASSWORD, refusal } from '../../../../tests/support/entry';
import { nextMessage } from '../../../../tests/support/outbox';
import { serverForFile } from '../../../../tests/support/server';

/** What takes time, counted as it starts: the hashes, which run as native work, and the waits that hide a write. */
const spent = { hashes: 0, floors: 0 };
const watcher = createHook({
  init(_id, type, _trigger, resource) {
    // The Argon2 library gives its work no name.
    if (type === 'undefined') spent.hashes++;
    if (type === 'Timeout' && resource._idleTimeout === LEAST_MS) spent.floors++;
  },
});

const server = await serverForFile({ TRUST_PROXY: 'on' });
const { admin } = server;
const therapist = await server.signInAs('therapist');

let places = 0;
const stranger = (token?) => apiClient(server.url, token, { 'x-forwarded-for': `192.0.2.${++places}` });

const countFor = async (email) => (await server.anonymous.get(`/login/params?email=${email}`)).response.iterationCount;

/** A free address that is told the usual count, or a higher one. */
async function freeAddress(isUsual = true) {
  for (;;) {
    const { email } = newcomer();
    const count = await countFor(email);
    if (isUsual ? count === 55 : count > 55) return email;
  }
}

/** All that a caller can observe of one call, but for the address and the id. */
async function observed(email, send) {
  Object.assign(spent, { hashes: 0, floors: 0 });
  watcher.enable();
  const { status, body } = await send().finally(() => watcher.disable());
  return {
    status,
    body: JSON.stringify(body)
      .replaceAll(email, '')
      .replace(/"(id|seconds)":\d+/g, '$1'),
    ...spent,
  };
}

async function walk(email) {
  const [caller, inviter] = [stranger(), stranger(therapist.token)];
  const logIn = (password) => () => caller.post('/login', { email, password: derivePassword(email, password) });
  const steps = {
    params: () => caller.get(`/login/params?email=${email}`),
    'a wrong password': logIn('wrong'),
    forgot: () => caller.post('/user/forgot-password', { email }),
    resend: () => caller.post('/resend-verification-email', { email }),
    invitation: () => inviter.post('/invitation', { email }),
    'sign-up': () => caller.post('/user/signup', newcomer({ email, iterationCount: 777 })),
    'params afterwards': () => caller.get(`/login/params?email=${email}`),
    'a wrong password afterwards': logIn('wrong'),
    ...Object.fromEntries(Array.from({ length: 9 }, (_, index) => [`its password, ${index}`, logIn(PASSWORD)])),
    caseload: () => inviter.get('/therapists/dashboardcounts'),
  };
  const seen = {};
  for (const [name, send] of Object.entries(steps)) seen[name] = await observed(email, send);
  return seen;
}

test('every path answers alike, and does the same slow work, whatever account the address has', async () => {
  const free = await walk(await freeAddress());
  expect(free).toMatchObject({
    'a wrong password': { status: 401, hashes: 2 },
    forgot: { status: 200, floors: 1 },
    resend: { status: 200, floors: 1 },
    invitation: { status: 200, floors: 1 },
    'sign-up': { status: 200, hashes: 2, floors: 1 },
    'its password, 7': { status: 403, hashes: 2 },
    'its password, 8': { status: 429 },
  });
  const made = await admin.create('/user', { firstName: 'A', lastName: 'B', email: newcomer().email });
  const [active, blocked] = [await server.signInAs('user'), await server.signInAs('user')];
  await admin.put(`/user/${blocked.user.id}`, { isBlocked: true });
  for (const { email } of [active, blocked, made]) expect(await walk(email)).toEqual(free);

  const letters = [
    await nextMessage(server, active.email, /already/),
    await nextMessage(server, active.email, /already/),
  ];
  expect(letters.map(({ text }) => text)).toEqual([
    expect.stringMatching(/invited you/),
    expect.stringMatching(/tried to sign up/),
  ]);
  const { response } = await stranger().post('/login', {
    email: active.email,
    password: derivePassword(active.email, active.password),
  });
  expect(response.userData).toMatchObject({ id: active.user.id, firstName: 'Sam' });
});

test('a sign-up with a registered address takes an id like any other, and leaves no row', async () => {
  const signUp = async (values) => (await stranger().create('/user/signup', newcomer(values))).id;
  const ids = [await signUp(), await signUp({ email: therapist.email }), await signUp()];
  expect(ids.map((id) => id - ids[0])).toEqual([0, 1, 2]);
  expect((await admin.get(`/user/${ids[1]}`)).status).toBe(404);
});

test('an unusual decoy count outlasts a sign-up, whose owner is still told to verify and can', async () => {
  const email = await freeAddress(false);
  const [caller, count] = [stranger(), await countFor(email)];
  await caller.create('/user/signup', newcomer({ email }));
  expect(await countFor(email)).toBe(count);
  const password = derivePassword(email, PASSWORD, count);
  expect(refusal(await caller.post('/login', { email, password }))).toBe('403 USER_NOT_VERIFIED');
  const { token } = await nextMessage(server, email);
  expect((await caller.get(`/check/token-validity?token=${token}`)).response.iterationCount).toBe(55);
  await caller.create('/verify-email', { token, password });
  await caller.create('/login', { email, password: derivePassword(email, PASSWORD, await countFor(email)) });
});

test('a network that is past its limit does not show who signs in from it', async () => {
  const [office, { email, password }] = [stranger(), await server.signInAs('user')];
  const right = { email, password: derivePassword(email, password) };
  await office.create('/login', right);
  const guess = (address) => office.post('/login', { email: address, password: 'wrong' });
  await Promise.all(Array.from({ length: 15 }, () => guess(newcomer().email)));
  const free = await observed('free@example.org', () => guess('free@example.org'));
  expect([free.status, await observed(email, () => guess(email))]).toEqual([429, free]);
  await office.create('/login', right);
});

test("another account's phone number is refused neither at sign-up nor as one's own", async () => {
  const phoneNumber = '+12025550177';
  await server.signInAs('user', { phoneNumber });
  await stranger().create('/user/signup', newcomer({ phoneNumber }));
  const { response } = await therapist.put(`/user/${therapist.user.id}`, { phoneNumber });
  expect(response.phoneNumber).toBe(phoneNumber);
  expect((await admin.put(`/user/${therapist.user.id}`, { ...response, lastName: 'Kept' })).status).toBe(200);
});
