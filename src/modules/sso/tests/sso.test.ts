import { createHash } from 'node:crypto';
import { createLocalJWKSet, jwtVerify } from 'jose';
import { expect, onTestFinished, test, vi } from 'vitest';
import { derivePassword } from '../../../engine/contract/password';
import { ADMIN, apiClient, signIn } from '../../../../tests/support/api';
import { expire, join, newcomer, refusal } from '../../../../tests/support/entry';
import { serverForFile, startServer } from '../../../../tests/support/server';
import { hasModule } from '../../../../tests/support/project';

const server = await serverForFile();
const { anonymous, admin } = server;

const [URI, OTHER] = ['https://app.example.org/back?from=haven', 'https://other.example.org/back'];
const software = await admin.create('/client-platform', { name: 'Companion', redirectUrl: URI, allowSignup: true });
await admin.create('/client-platform', { name: 'Closed', redirectUrl: OTHER });

const ADMINISTRATOR = { email: ADMIN.email, password: derivePassword(ADMIN.email, ADMIN.password) };
const query = (redirect_uri = URI, more = {}) => `?${new URLSearchParams({ sso: 'true', redirect_uri, ...more })}`;
const logIn = ({ email, password }, ...how) => anonymous.post(`/login${query(...how)}`, { email, password });
const exchange = (access_code, more = {}) =>
  anonymous.post('/sso/exchange', { access_code, redirect_uri: URI, ...more });
const codeOf = async (caller, more = {}) =>
  (await caller.create('/sso/code', { redirect_uri: URI, ...more })).access_code;
const validity = (token, uri = URI) =>
  anonymous.get(`/redirect-token-validity?${new URLSearchParams({ token, redirect_uri: uri })}`);

test('a sign-in gives a code, and the code a token that the published keys verify', async () => {
  expect((await anonymous.get(`/client-platform/verify${query()}`)).response).toEqual({
    name: 'Companion',
    redirectUrl: URI,
    isSignup: true,
  });
  const { userData } = (await logIn(ADMINISTRATOR)).response;
  expect(userData).toMatchObject({ sso: true, redirect_uri: URI });
  const { token, userData: who } = (await exchange(userData.access_code)).response;
  const keys = (await anonymous.get('/sso/keys')).body;
  expect(keys.keys[0]).not.toHaveProperty('d');
  const { payload } = await jwtVerify(token, createLocalJWKSet(keys), { audience: URI, issuer: server.app.url });
  expect([payload.sub, payload.email, payload.portal]).toEqual([String(who.id), ADMIN.email, software.guid]);
});

test.each([
  'https://app.example.org/back',
  'https://app.example.org/back/?from=haven',
  'https://app.example.org/back?from=haven&next=x',
  'https://app.example.org/back?from=haven#x',
  'https://app.example.org/back?from=haven ',
  'https://app.example.org/Back?from=haven',
  'https://app.example.org/x/../back?from=haven',
  'https://app.example.org:8443/back?from=haven',
  'https://app.example.org.elsewhere.example/back?from=haven',
  'https://app.example.org@elsewhere.example/back?from=haven',
  'http://app.example.org/back?from=haven',
  '//app.example.org/back?from=haven',
  'https://app.example.org/%',
  'javascript:alert(1)',
])('the near miss %s gets nothing', async (redirect_uri) => {
  const answers = [
    await anonymous.get(`/client-platform/verify${query(redirect_uri, { portal: software.guid })}`),
    await logIn(ADMINISTRATOR, redirect_uri),
    await anonymous.post(`/user/signup${query(redirect_uri)}`, newcomer()),
    await admin.post('/sso/token', { redirect_uri }),
    await admin.post('/sso/code', { redirect_uri }),
  ];
  expect(answers.map(refusal)).toEqual(Array(5).fill('403 PLATFORM_NOT_REGISTERED'));
});

const VERIFIER = 'a-verifier-that-only-the-platform-knows-0123456789';
const code_challenge = createHash('sha256').update(VERIFIER).digest('base64url');

test.each([
  ['replayed', {}, (code) => exchange(code), {}],
  ['expired', {}, () => expire(server, 'accessCode'), {}],
  ['of a login that has ended', {}, (_code, caller) => caller.post('/logout'), {}],
  ['of a blocked account', {}, (_code, caller) => admin.put(`/user/${caller.user.id}`, { isBlocked: true }), {}],
  ["at another platform's address", {}, () => undefined, { redirect_uri: OTHER }],
  ['without its verifier', { code_challenge }, () => undefined, {}],
  ['with a wrong verifier', { code_challenge }, () => undefined, { code_verifier: 'wrong' }],
  ['with a verifier but no challenge', {}, () => undefined, { code_verifier: VERIFIER }],
])('a code is refused: %s', async (_name, minted, meanwhile, given) => {
  const caller = await server.signInAs('editor');
  const code = await codeOf(caller, minted);
  await meanwhile(code, caller);
  expect((await exchange(code, given)).status).toBe(401);
});

test('a code lives 60 seconds, and of five who race with its verifier one wins', async () => {
  const code = (await logIn(ADMINISTRATOR, URI, { code_challenge })).response.userData.access_code;
  const { expiresAt } = await server.app.store.db
    .selectFrom('accessCode')
    .selectAll()
    .orderBy('id', 'desc')
    .executeTakeFirst();
  expect(Date.parse(expiresAt)).toBeLessThanOrEqual(Date.now() + 60_000);
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => exchange(code, { code_verifier: VERIFIER })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401, 401, 401]);
});

test("a platform's token opens no console route and no other platform, and ends with its time or its login", async () => {
  const caller = await signIn(server.url, ADMIN);
  const { token } = await caller.create('/sso/token', { redirect_uri: URI });
  expect((await validity(token)).response.userData.email).toBe(ADMIN.email);
  expect((await apiClient(server.url, token).get('/emotion')).status).toBe(401);
  expect((await apiClient(server.url, token).post('/sso/token', { redirect_uri: OTHER })).status).toBe(401);
  expect([(await validity(token, OTHER)).status, (await validity(caller.token)).status]).toEqual([401, 401]);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 301_000 });
  const late = await validity(token).finally(() => vi.useRealTimers());
  await caller.post('/logout');
  expect([late.status, (await validity(token)).status]).toEqual([401, 401]);
});

test("a platform's own users pass whatever their role; others and the unpaid are told why not", async () => {
  const outcome = async (...how) => (await logIn(...how)).response.userData;
  const member = await join(server, { query: query(), firstName: 'Member' });
  expect((await outcome(member)).access_code).toBeTypeOf('string');
  expect(await outcome(member, OTHER)).toMatchObject({ error: 'USER_NOT_ALLOWED', errorMessage: expect.any(String) });
  expect(refusal(await anonymous.post(`/user/signup${query(OTHER)}`, newcomer()))).toBe('403 SIGNUP_NOT_ALLOWED');

  if (hasModule('billing')) {
    const unpaid = await outcome(await join(server, { query: query(), roleId: 3 }));
    expect([unpaid.error, unpaid.access_code]).toEqual(['BILLING_UNPAID', undefined]);
  }

  const listed = async (caller) =>
    (await caller.get(`/client-platform/list-of-platform-users?id=${software.id}&q=member`)).response;
  expect(await listed(admin)).toMatchObject({ count: 1, rows: [{ email: member.email }] });
  expect((await listed(await server.signInAs('therapist'))).count).toBe(0);
  await admin.put(`/user/${member.id}`, { softwareIds: [] });
  expect([(await listed(admin)).count, (await outcome(member)).error]).toEqual([0, 'USER_NOT_ALLOWED']);
});

test('nobody makes themselves a member', async () => {
  const caller = await server.signInAs('user');
  await caller.put(`/user/${caller.user.id}`, { softwareIds: [software.id] });
  expect(refusal(await caller.post('/sso/token', { redirect_uri: URI }))).toBe('403 USER_NOT_ALLOWED');
});

test('an administrator who must add a second factor does not pass before doing so', async () => {
  const strict = await startServer();
  onTestFinished(() => strict.stop());
  await strict.admin.create('/client-platform', { name: 'Companion', redirectUrl: URI });
  await strict.restart({ REQUIRE_SECOND_FACTOR: 'on' });
  const { token, userData } = await strict.anonymous.create(`/login${query()}`, ADMINISTRATOR);
  expect([userData.error, userData.access_code]).toEqual(['SECOND_FACTOR_REQUIRED', undefined]);
  expect((await apiClient(strict.url, token).post('/sso/token', { redirect_uri: URI })).status).toBe(403);
});
