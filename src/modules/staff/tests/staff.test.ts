import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Secret, TOTP } from 'otpauth';
import { ADMIN, apiClient, signIn } from '../../../../tests/support/api';
import { minutesPass } from '../../../../tests/support/clock';
import { newcomer } from '../../../../tests/support/entry';
import { proofOf } from '../../../../tests/support/factors';
import { nextMessage } from '../../../../tests/support/outbox';
import { addAccount, builtInProfile, outcome } from '../../../../tests/support/people';
import { serverForFile } from '../../../../tests/support/server';
import { readSettings } from '../../../engine/server/core/settings';
import { project } from '../../../generated/project';
import { startProvider } from './provider';

const PUBLIC_URL = 'http://localhost:3000';
const company = await startProvider();
company.serve(PUBLIC_URL);
afterAll(() => company.stop());
beforeEach(() => void (company.fault = undefined));

const OIDC_PROFILES = 'cn=admins,dc=corp=administrator; writers=Editor; readers=auditor; typo=editr';
const ADMINS = 'cn=admins,dc=corp';
const server = await serverForFile({ ...company.settings, PUBLIC_URL, OIDC_PROFILES });
const { admin, anonymous } = server;

const finish = async ({ url, attempt }) =>
  anonymous.post('/staff-sign-in/finish', { attempt, answer: await company.visit(url) });
const arrive = async () => finish(await anonymous.create('/staff-sign-in/start'));

async function enter() {
  const answer = await arrive();
  expect(outcome(answer)).toBe('200');
  const { token, userData: user } = answer.response;
  return { ...apiClient(() => server.url, token), user, path: `/user/${user.id}` };
}

const byPassword = (account) => anonymous.post('/login', { email: account.email, ...proofOf(account) });

test('an account is known by its subject, whatever becomes of the address', async () => {
  const olga = company.hire(['readers', 'writers']);
  const first = await enter();
  expect(first.user).toMatchObject({ email: olga.email, firstName: 'Olga', passwordless: true });
  const { id: profileId } = await builtInProfile(admin, 'editor');
  expect((await admin.get(first.path)).response).toMatchObject({ profileId, staffSignIn: 'linked' });
  company.visitor = { ...olga, email: 'married@example.org' };
  expect((await enter()).user.id).toBe(first.user.id);
  company.visitor = { ...olga, sub: olga.sub.toUpperCase() };
  expect(outcome(await arrive())).toBe('403 STAFF_EMAIL_TAKEN');
});

test('only a verified address with a mapped group hears that it has an account', async () => {
  const { email } = await addAccount(server, admin);
  for (const claims of [{ email }, {}]) {
    company.hire(['cooks'], claims);
    expect(outcome(await arrive())).toBe('403 STAFF_NO_GROUP');
    company.hire(['writers'], { ...claims, email_verified: undefined });
    expect(outcome(await arrive())).toBe('403 STAFF_EMAIL_UNVERIFIED');
  }
});

test("a stranger's unverified sign-up does not hold a colleague's address", async () => {
  const { email } = company.hire(['writers']);
  const { id } = await anonymous.create('/user/signup', newcomer({ email }));
  expect((await enter()).user).toMatchObject({ email, firstName: 'Olga', passwordless: true });
  expect((await admin.get(`/user/${id}`)).status).toBe(404);
});

test('an owner links their account with the password, and only while their login lasts', async () => {
  const owner = await addAccount(server, admin, { roleId: 2 });
  const start = (caller) => caller.create('/staff-sign-in/link', proofOf(caller));
  company.hire(['writers']);
  expect(outcome(await owner.post('/staff-sign-in/link', { password: 'wrong' }))).toBe('400 WRONG_PASSWORD');
  const abandoned = await start(owner);
  await owner.post('/logout');
  expect(outcome(await finish(abandoned))).toBe('403 STAFF_ATTEMPT_EXPIRED');

  const again = await signIn(server.url, owner);
  expect((await finish(await start(again))).response.userData.id).toBe(owner.user.id);
  expect((await again.get('/permissions')).response.administrator).toBe(false);
  expect((await enter()).user.id).toBe(owner.user.id);
  expect(outcome(await finish(await start(admin)))).toBe('403 STAFF_LINKED_ELSEWHERE');

  company.visitor.groups = [];
  expect(outcome(await arrive())).toBe('403 STAFF_NO_GROUP');
  expect(outcome(await byPassword(owner))).toBe('403 USER_BLOCKED');
});

test('an administrator approves a link for seven days, and takes it away', async () => {
  const { email, user } = await addAccount(server, admin);
  const path = `/user/${user.id}/staff-link`;
  company.hire(['writers'], { email });
  expect(outcome(await arrive())).toBe('403 STAFF_EMAIL_TAKEN');
  await admin.create(path);
  const linked = await enter();
  expect(linked.user).toMatchObject({ id: user.id, roleId: 2 });
  await admin.delete(path);
  expect((await linked.get('/permissions')).status).toBe(401);
  await admin.create(path);
  minutesPass(7 * 24 * 60 + 1);
  expect(outcome(await arrive())).toBe('403 STAFF_EMAIL_TAKEN');
});

test("groups lift the block that they caused, but not an administrator's, and a mistyped profile causes none", async () => {
  const olga = company.hire(['writers']);
  const { path } = await enter();
  const withGroups = async (...groups) => ((olga.groups = groups), outcome(await arrive()));
  expect(await withGroups('typo')).toBe('403 STAFF_PROFILE_MISSING');
  expect((await admin.get(path)).response.isBlocked).toBe(false);
  expect(server.app.notices.join()).toContain('"editr"');
  expect([await withGroups(), await withGroups('writers')]).toEqual(['403 STAFF_NO_GROUP', '200']);
  await admin.put(path, { isBlocked: true });
  expect([await withGroups(), await withGroups('writers')]).toEqual(['403 STAFF_NO_GROUP', '403 USER_BLOCKED']);
});

test('a forgotten password gives an account of the provider none', async () => {
  const { email } = company.hire(['writers']);
  await enter();
  const ask = (address) => anonymous.post('/user/forgot-password', { email: address });
  expect((await ask(email)).body).toEqual((await ask('nobody@example.org')).body);
  expect((await nextMessage(server, email, /company account/)).token).toBeFalsy();
});

test('an erased person leaves no link and no name, and comes back as somebody new', async () => {
  const olga = company.hire(['writers']);
  const { path, user } = await enter();
  expect(outcome(await admin.delete(path))).toBe('200');
  const events = JSON.stringify((await admin.get('/event-viewer?size=1000')).body);
  for (const personal of [olga.email, olga.family_name, olga.sub]) expect(events).not.toContain(personal);
  expect((await enter()).user.id).toBeGreaterThan(user.id);
});

test("an answer works once, soon, in its own attempt, with the provider's signature, and stays out of the log", async () => {
  const warnings = vi.spyOn(server.app.log, 'warn');
  onTestFinished(() => warnings.mockRestore());
  company.hire(['writers']);
  const [mine, other] = [
    await anonymous.create('/staff-sign-in/start'),
    await anonymous.create('/staff-sign-in/start'),
  ];
  const answer = await company.visit(mine.url);
  const send = async (attempt) => outcome(await anonymous.post('/staff-sign-in/finish', { attempt, answer }));
  for (const attempt of ['', 'text', other.attempt]) expect(await send(attempt)).toBe('403 STAFF_ATTEMPT_EXPIRED');
  expect([await send(mine.attempt), await send(mine.attempt)]).toEqual(['200', '403 STAFF_ATTEMPT_EXPIRED']);
  company.fault = 'signature';
  expect(outcome(await arrive())).toBe('403 STAFF_ANSWER_INVALID');
  const logged = JSON.stringify(warnings.mock.calls);
  expect(logged).toContain('signature');
  for (const secret of [new URLSearchParams(answer).get('code'), 'eyJ', company.visitor.email, 'secret of'])
    expect(logged).not.toContain(secret);
  company.fault = undefined;
  minutesPass(16);
  expect(outcome(await finish(other))).toBe('403 STAFF_ATTEMPT_EXPIRED');
});

test('a provider that stops half way through its answer is given up on', async () => {
  company.fault = 'silent';
  expect(outcome(await anonymous.post('/staff-sign-in/start'))).toBe('502 STAFF_PROVIDER_DOWN');
});

test('a wrong client secret is told from a wrong answer', async () => {
  await server.restart({ OIDC_CLIENT_SECRET: 'another' });
  company.hire(['writers']);
  expect(outcome(await arrive())).toBe('403 STAFF_PROVIDER_MISCONFIGURED');
});

test('a required second factor is added without a password, soon after signing in, and is then asked for', async () => {
  await server.restart({ REQUIRE_SECOND_FACTOR: 'on' });
  company.hire([ADMINS]);
  const slow = await enter();
  expect(slow.user.mustEnrol).toBe(true);
  expect((await slow.get('/user')).status).toBe(403);
  minutesPass(6);
  expect(outcome(await slow.post('/generate-2fa-token', { password: 'none' }))).toBe('403 SIGN_IN_AGAIN');
  const olga = await enter();
  const { otpauthUrl } = await olga.create('/generate-2fa-token', { password: 'none' });
  const app = new TOTP({ secret: Secret.fromBase32(new URL(otpauthUrl).searchParams.get('secret')) });
  await olga.create('/activate-2fa', { otp: app.generate() });
  const { token, challenged } = (await arrive()).response;
  expect(challenged).toBe(true);
  minutesPass(1);
  const { response } = await anonymous.post('/verify-2fa-token', { challengeToken: token, otp: app.generate() });
  expect((await apiClient(server.url, response.token).get('/user')).status).toBe(200);
  await server.restart();
  await admin.delete(olga.path);
});

describe('with staff passwords off', () => {
  test('a right password is refused with the reason, a wrong one as ever, and other people are untouched', async () => {
    await server.restart({ STAFF_PASSWORDS: 'off' });
    expect(outcome(await byPassword(ADMIN))).toBe('403 STAFF_PASSWORDS_OFF');
    expect(outcome(await byPassword({ ...ADMIN, password: 'wrong' }))).toBe('401 INVALID_CREDENTIALS');
    expect((await addAccount(server, admin)).token).toBeTruthy();
  });

  test('the last administrator is refused but not demoted, and reset-admin lets them in for a day', async () => {
    const olga = company.hire([ADMINS]);
    const last = await enter();
    expect(outcome(await last.delete(`${last.path}/staff-link`))).toBe('409 STAFF_OWN_LINK');
    expect(outcome(await last.delete(`/user/${admin.user.id}`))).toBe('200');
    for (olga.groups of [['writers'], []]) expect(outcome(await arrive())).toBe('403 STAFF_LAST_ADMINISTRATOR');
    expect((await last.get('/permissions')).status).toBe(401);

    const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
    const command = server.app.features.find(({ commands }) => commands?.['reset-admin']).commands['reset-admin'];
    await command.run({ args: [], open: async () => server.app });
    const token = new URL(/http\S+/.exec(printed.mock.lastCall[0])[0]).searchParams.get('token');
    printed.mockRestore();
    const account = { email: olga.email, password: ADMIN.password };
    await anonymous.create('/user/reset-password', { token, email: olga.email, ...proofOf(account) });
    expect(outcome(await byPassword(account))).toBe('200');
    minutesPass(24 * 60 + 1);
    expect(outcome(await byPassword(account))).toBe('403 STAFF_PASSWORDS_OFF');
  });
});

test.each([
  [{ OIDC_ISSUER: 'http://login.example.org', OIDC_CLIENT_ID: 'a' }, 'OIDC_ISSUER must be'],
  [{ OIDC_ISSUER: 'https://login.example.org' }, 'must be set together'],
  [{ STAFF_PASSWORDS: 'off' }, 'needs OIDC_ISSUER'],
  [{ OIDC_PROFILES: 'admins' }, 'OIDC_PROFILES must be pairs'],
])('the settings %j stop the start', (settings, message) => {
  expect(() => readSettings(project, settings)).toThrow(message);
});
