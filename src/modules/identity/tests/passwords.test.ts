import { Secret, TOTP } from 'otpauth';
import { expect, onTestFinished, test, vi } from 'vitest';
import { derivePassword } from '../../../engine/contract/password';
import { sendPasswordLink } from '../server/links';
import { resetAdmin } from '../server/passwords/reset-admin';
import { signIn } from '../../../../tests/support/api';
import { expire, newcomer, refusal } from '../../../../tests/support/entry';
import { linkIn, nextMessage, outbox } from '../../../../tests/support/outbox';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile();
const { anonymous, admin } = server;
const FRESH = 'Another-one-9';

async function resetToken({ email }) {
  await anonymous.create('/user/forgot-password', { email });
  return (await nextMessage(server, email, /Reset/)).token;
}

const reset = ({ email }, token) =>
  anonymous.post('/user/reset-password', { token, email, password: derivePassword(email, FRESH) });
const logIn = ({ email }, password, count?) =>
  anonymous.post('/login', { email, password: derivePassword(email, password, count) });

async function addAuthenticator(caller) {
  const { otpauthUrl } = await caller.create('/generate-2fa-token', {
    password: derivePassword(caller.email, caller.password),
  });
  const secret = Secret.fromBase32(new URL(otpauthUrl).searchParams.get('secret'));
  await caller.create('/activate-2fa', { otp: new TOTP({ secret }).generate() });
}

test('forgot-password answers and is limited alike for a known, a blocked and an unknown address', async () => {
  const [known, blocked] = [await server.signInAs('user'), await server.signInAs('user')];
  await admin.put(`/user/${blocked.user.id}`, { isBlocked: true });
  const answers = await Promise.all(
    [blocked.email, 'nobody@example.org', known.email].map(async (email) => {
      const seen = [];
      for (let round = 0; round < 6; round++)
        seen.push(refusal(await anonymous.post('/user/forgot-password', { email })));
      return seen;
    }),
  );
  expect(answers).toEqual(Array(3).fill([...Array(5).fill('200 PLEASE_CHECK_YOUR_EMAIL'), '429 TOO_MANY_REQUESTS']));
  await expect.poll(() => outbox(server, known.email).length, { timeout: 20_000 }).toBe(5);
  expect([...outbox(server, blocked.email), ...outbox(server, 'nobody@example.org')]).toEqual([]);
});

test('a reset works once however many race, ends every login, and leaves the second factor in the way', async () => {
  const caller = await server.signInAs('editor');
  await addAuthenticator(caller);
  const token = await resetToken(caller);
  const check = async () => (await anonymous.get(`/check/token-validity?token=${token}`)).response;
  expect(await check()).toMatchObject({ type: 'reset-request', used: false, email: caller.email });
  expect((await check()).expires).toBeLessThanOrEqual(Date.now() + 3600_000);

  const answers = await Promise.all([1, 2, 3].map(() => reset(caller, token)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
  expect(await check()).toEqual({ type: 'reset-request', used: true, valid: false, expires: expect.any(Number) });
  expect((await caller.get('/emotion')).status).toBe(401);
  expect((await logIn(caller, caller.password)).status).toBe(401);
  expect((await logIn(caller, FRESH)).response.challenged).toBe(true);
  await nextMessage(server, caller.email, /password was changed/);
});

test('a reset ends the lock-out that ten wrong passwords began', async () => {
  const caller = await server.signInAs('user');
  await Promise.all(Array.from({ length: 10 }, () => logIn(caller, 'wrong')));
  expect((await logIn(caller, caller.password)).status).toBe(429);
  await reset(caller, await resetToken(caller));
  expect((await logIn(caller, FRESH)).status).toBe(200);
});

const WRONG_TOKENS = {
  unknown: async () => 'f'.repeat(64),
  'a console token': async (caller) => caller.token.slice(0, 255),
  async expired(caller) {
    const token = await resetToken(caller);
    await expire(server, 'mailedLink');
    return token;
  },
  async superseded(caller) {
    const token = await resetToken(caller);
    await resetToken(caller);
    return token;
  },
  async 'an invitation'() {
    const { link } = await admin.create('/invitation', { email: newcomer().email });
    return new URL(link).searchParams.get('token');
  },
  async 'a verification link'() {
    const person = newcomer();
    await anonymous.create('/user/signup', person);
    return (await nextMessage(server, person.email)).token;
  },
};

test.each(Object.keys(WRONG_TOKENS))('a reset is refused with this token: %s', async (name) => {
  const caller = await server.signInAs('therapist');
  expect(refusal(await reset(caller, await WRONG_TOKENS[name](caller)))).toBe('403 LINK_EXPIRED');
  expect((await logIn(caller, caller.password)).status).toBe(200);
});

test('a reset token serves no other account and no other purpose', async () => {
  const caller = await server.signInAs('user');
  const token = await resetToken(caller);
  expect(refusal(await reset(admin, token))).toBe('400 TOKEN_MISMATCH');
  expect(refusal(await anonymous.post('/verify-email', { token, password: 'x' }))).toBe('403 LINK_EXPIRED');
  expect(refusal(await anonymous.post('/user/signup', newcomer({ linktoken: token })))).toBe('403 LINK_EXPIRED');
  expect((await reset(caller, token)).status).toBe(200);
});

test('an expired reset link is renewed by mail; a set link is not, and makes the account Active', async () => {
  const caller = await server.signInAs('user');
  const expired = await WRONG_TOKENS.expired(caller);
  await anonymous.create('/renew-link', { token: expired });
  expect((await reset(caller, (await nextMessage(server, caller.email, /Reset/)).token)).status).toBe(200);

  const invited = await server.signInAs('user');
  await server.asSystem(async (work) => {
    await work.db
      .updateTable('user')
      .set({ active: false, passwordHash: null })
      .where('id', '=', invited.user.id)
      .execute();
    await sendPasswordLink(work, invited.user, 'set-request');
  });
  const { token } = await nextMessage(server, invited.email, /Set your/);
  expect(refusal(await anonymous.post('/renew-link', { token }))).toBe('403 LINK_EXPIRED');
  await reset(invited, token);
  expect((await logIn(invited, FRESH)).status).toBe(200);
});

test('a change needs the old password, takes a new count, and ends the other logins and links', async () => {
  const caller = await server.signInAs('editor');
  const [elsewhere, token] = [await signIn(server.url, caller), await resetToken(caller)];
  const [oldPassword, newPassword] = [
    derivePassword(caller.email, caller.password),
    derivePassword(caller.email, FRESH, 700),
  ];
  const body = { oldPassword, newPassword, confirmPassword: newPassword, iterationCount: 700 };
  const change = async (values = {}) => refusal(await caller.post('/user/change-password', { ...body, ...values }));

  expect(await change({ oldPassword: derivePassword(caller.email, caller.password, 56) })).toBe(
    '400 WRONG_PASSWORD_OR_ITERATIONS',
  );
  expect(await change({ confirmPassword: oldPassword })).toBe('400 CONFIRM_N_PASS');
  expect(await change({ newPassword: oldPassword, confirmPassword: oldPassword })).toBe('400 NEW_C_PASS');
  expect([await change({ iterationCount: 49 }), await change({ iterationCount: 5001 })]).toEqual([
    '400 TOO_SMALL',
    '400 TOO_LARGE',
  ]);
  expect(await change()).toBe('200 PASSWORD_CHANGED');

  expect([(await caller.get('/emotion')).status, (await elsewhere.get('/emotion')).status]).toEqual([200, 401]);
  expect((await reset(caller, token)).status).toBe(403);
  expect((await anonymous.get(`/login/params?email=${caller.email}`)).response.iterationCount).toBe(700);
  expect((await logIn(caller, FRESH, 700)).status).toBe(200);
});

test('a stolen login cannot guess the password through the change call', async () => {
  const caller = await server.signInAs('editor');
  const newPassword = derivePassword(caller.email, FRESH);
  const guess = () =>
    caller.post('/user/change-password', {
      oldPassword: 'x',
      newPassword,
      confirmPassword: newPassword,
      iterationCount: 55,
    });
  const answers = await Promise.all(Array.from({ length: 12 }, guess));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(2);
});

test('reset-admin lets a blocked administrator with a lost factor back in', async () => {
  const locked = await server.signInAs('administrator');
  await addAuthenticator(locked);
  await admin.put(`/user/${locked.user.id}`, { isBlocked: true });
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => printed.mockRestore());
  const run = (...args) => resetAdmin.run({ args, settings: server.app.settings, open: async () => server.app });

  await expect(run()).rejects.toThrow(locked.email);
  for (const profile of ['user', 'editor'])
    await expect(run((await server.signInAs(profile)).email)).rejects.toThrow('is not an administrator');
  expect(await run(locked.email)).toBe(0);
  expect((await logIn(locked, locked.password)).status).toBe(401);
  await reset(locked, new URL(linkIn(printed.mock.lastCall[0])).searchParams.get('token'));
  expect((await logIn(locked, FRESH)).response.challenged).toBe(false);
});
