import { decodeJwt } from 'jose';
import { describe, expect, test } from 'vitest';
import { resetFactors } from '../server/factors';
import { endLogins } from '../server/session';
import { ADMIN, apiClient, signIn } from '../../../../tests/support/api';
import { minutesPass } from '../../../../tests/support/clock';
import { appCode, enrolApp, enrolSms, oathtool, passwordStep, proofOf } from '../../../../tests/support/factors';
import { nextMessage } from '../../../../tests/support/outbox';
import { builtInProfile } from '../../../../tests/support/people';
import { serverForFile, startServer } from '../../../../tests/support/server';

const server = await serverForFile();
const { anonymous } = server;

const challenge = async (account) => (await passwordStep(server, account)).token;
const answer = async (account, body) =>
  anonymous.post('/verify-2fa-token', { challengeToken: await challenge(account), ...body });
const refusal = ({ status, body }) => `${status} ${body.message}`;

async function withSms() {
  const person = await server.signInAs('user');
  return { person, ...(await enrolSms(server, person)) };
}

async function smsChallenge({ person, phoneNumber }) {
  const token = await challenge(person);
  await anonymous.create('/request-sms-sent', { token });
  return { token, smsOtp: (await nextMessage(server, phoneNumber)).code };
}

describe.skipIf(!oathtool)('an authenticator app (apt-get install oathtool)', () => {
  test('is asked for only once its first code has been given', async () => {
    const person = await server.signInAs('editor');
    await person.create('/generate-2fa-token', proofOf(person));
    expect(refusal(await person.post('/activate-2fa', { otp: 'шесть!' }))).toBe('400 INCORRECT_2FA_CODE');
    expect((await passwordStep(server, person)).challenged).toBe(false);

    const { secret } = await enrolApp(person);
    const first = await passwordStep(server, person);
    expect(first).toEqual({ token: expect.any(String), challenged: true, defaultAuthMethod: 1 });
    expect(decodeJwt(first.token)).toMatchObject({
      challenged: true,
      email: person.email,
      role: { id: 2 },
      activeAuth: { otp: true, sms: false, u2f: false },
      deviceList: [],
    });
    const { response } = await anonymous.post('/verify-2fa-token', {
      challengeToken: first.token,
      otp: appCode(secret, 1),
    });
    expect(response.userData.email).toBe(person.email);
    expect((await apiClient(server.url, response.token).get('/emotion')).status).toBe(200);

    await person.create('/deactivate-2fa', proofOf(person));
    expect((await passwordStep(server, person)).challenged).toBe(false);
    expect((await person.get('/second-factors')).response.recoveryCodesLeft).toBe(0);
  });

  test('gives codes that work once, even when sent at the same moment, and only near their time', async () => {
    const person = await server.signInAs('user');
    const { secret, first } = await enrolApp(person);
    for (const otp of [first, appCode(secret, -3), appCode(secret, 4)])
      expect(refusal(await answer(person, { otp }))).toBe('401 INCORRECT_2FA_CODE');
    const otp = appCode(secret, 1);
    const answers = await Promise.all([1, 2, 3].map(() => answer(person, { otp })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
  });

  test('leaves neither its secret nor a recovery code in the database', async () => {
    const person = await server.signInAs('user');
    const { secret, recoveryCodes } = await enrolApp(person);
    const tables = ['secondFactor', 'recoveryCode', 'pendingProof', 'systemEvent'];
    const stored = JSON.stringify(
      await Promise.all(tables.map((name) => server.app.store.db.selectFrom(name).selectAll().execute())),
    );
    expect(stored).toContain('Switched the authenticator app on');
    for (const text of [secret, recoveryCodes[0], recoveryCodes[0].replaceAll('-', '')])
      expect(stored).not.toContain(text);
  });
});

describe('SMS', () => {
  test('signs in with the newest code, which goes to the verified number and not to the profile', async () => {
    const account = await withSms();
    await account.person.put(`/user/${account.person.user.id}`, { phoneNumber: '2025559999' });
    const { token, smsOtp: older } = await smsChallenge(account);
    await anonymous.create('/request-sms-sent', { token });
    const smsOtp = (await nextMessage(server, account.phoneNumber)).code;
    expect(refusal(await anonymous.post('/verify-sms-login', { token, smsOtp: older }))).toBe('401 INVALID_OTP');
    expect((await anonymous.create('/verify-sms-login', { token, smsOtp })).userData.email).toBe(account.person.email);
  });

  test('needs a valid, verified number', async () => {
    const person = await server.signInAs('user');
    expect(refusal(await person.post('/send/sms', proofOf(person)))).toBe('400 REQUIRED');
    expect(refusal(await person.post('/send/sms', { ...proofOf(person), phoneNumber: '12' }))).toBe(
      '400 INVALID_PHONE',
    );
    await person.create('/send/sms', { ...proofOf(person), phoneNumber: '(202) 555-8888' });
    expect(refusal(await person.post('/verify/phone', { smsOtp: 'wrong' }))).toBe('400 INVALID_OTP');
    expect(refusal(await person.post('/activate/sms'))).toBe('409 PHONE_NOT_VERIFIED');
    const { code } = await nextMessage(server, '+12025558888');
    minutesPass(10.1);
    expect(refusal(await person.post('/verify/phone', { smsOtp: code }))).toBe('400 OTP_EXPIRED');
  });

  test('sends no more than five messages in a quarter of an hour', async () => {
    const token = await challenge((await withSms()).person);
    const statuses = [];
    for (let sent = 1; sent <= 5; sent++) statuses.push((await anonymous.post('/request-sms-sent', { token })).status);
    expect(statuses).toEqual([200, 200, 200, 200, 429]);
  });
});

describe('a challenge', () => {
  const signInBySms = (body) => anonymous.post('/verify-sms-login', body);
  const change = (run) => async (body, account) => (await run(body, account), body);

  test.each([
    ['that has been answered', change(signInBySms), '401 CHALLENGE_EXPIRED'],
    ['after ten minutes', change(() => minutesPass(10.1)), '401 CHALLENGE_EXPIRED'],
    [
      'once the logins were ended',
      change((_, { person }) => server.asSystem((work) => endLogins(work, person.user.id))),
      '401 CHALLENGE_EXPIRED',
    ],
    [
      'once the method is off',
      change((_, { person }) => person.create('/deactivate/sms', proofOf(person))),
      '400 METHOD_NOT_ENABLED',
    ],
    [
      'with a console token in its place',
      (body, { person }) => ({ ...body, token: person.token }),
      '401 CHALLENGE_EXPIRED',
    ],
    ['with altered claims', (body) => ({ ...body, token: body.token.replace('.ey', '.eX') }), '401 CHALLENGE_EXPIRED'],
    [
      'with the code of another',
      async (body, { person }) => ({ ...body, token: await challenge(person) }),
      '401 OTP_EXPIRED',
    ],
  ])('is refused %s', async (_name, alter, expected) => {
    const account = await withSms();
    expect(refusal(await signInBySms(await alter(await smsChallenge(account), account)))).toBe(expected);
  });

  test('opens nothing else', async () => {
    const caller = apiClient(server.url, await challenge((await withSms()).person));
    for (const path of [
      '/emotion',
      '/permissions',
      '/regenrate-codes',
      '/login-sessions',
      '/login-session/socket-token',
    ])
      expect(refusal(await caller.get(path)), path).toBe('401 INVALID_TOKEN');
    expect((await caller.post('/renew-token')).status).toBe(401);
  });

  test('allows ten wrong answers in all, however many challenges are opened', async () => {
    const { person, recoveryCodes } = await withSms();
    for (let tried = 0; tried < 10; tried++)
      expect((await answer(person, tried % 2 ? { otp: '123456' } : { recovery: 'wrong' })).status).toBe(401);
    expect((await answer(person, { recovery: recoveryCodes[0] })).status).toBe(429);
    minutesPass(15.1);
    expect((await answer(person, { recovery: recoveryCodes[0] })).status).toBe(200);
  });
});

test('a recovery code works once, for its own account, until new ones are made', async () => {
  const [{ person, recoveryCodes }, other] = [await withSms(), await withSms()];
  expect(new Set(recoveryCodes).size).toBe(10);
  expect((await answer(person, { recovery: recoveryCodes[0].toUpperCase().replaceAll('-', ' ') })).status).toBe(200);
  for (const recovery of [recoveryCodes[0], other.recoveryCodes[0]])
    expect(refusal(await answer(person, { recovery }))).toBe('401 INVALID_BACKUP_CODE');

  minutesPass(6);
  expect(refusal(await person.get('/regenrate-codes'))).toBe('403 PASSWORD_NEEDED');
  await person.create('/confirm-password', proofOf(person));
  const fresh = (await person.get('/regenrate-codes')).response.recoveryCodes;
  expect((await answer(person, { recovery: recoveryCodes[1] })).status).toBe(401);
  expect((await answer(person, { recovery: fresh[0] })).status).toBe(200);
});

test.each([
  'POST /generate-2fa-token',
  'POST /deactivate-2fa',
  'POST /send/sms',
  'POST /deactivate/sms',
  'POST /u2f/register-request',
  'POST /u2f/enable',
  'POST /u2f/disable',
  'DELETE /u2f/1',
])('%s asks for the password', async (call) => {
  const person = await server.signInAs('user');
  expect(refusal(await person.request(...call.split(' '), {}))).toBe('400 REQUIRED');
  expect(refusal(await person.request(...call.split(' '), { password: 'wrong' }))).toBe('400 WRONG_PASSWORD');
});

test('a security key is refused at a foreign origin, and with an answer that is no signature', async () => {
  const person = await server.signInAs('user');
  const foreign = await person.request('POST', '/u2f/register-request', proofOf(person), { origin: server.url });
  expect(foreign.body.errors).toEqual([{ msg: 'KEYS_NEED_OWN_ADDRESS', args: { url: server.app.url } }]);
  expect((await person.create('/u2f/register-request', proofOf(person))).registerRequest.rp.id).toBe('localhost');
  const register = (devicename) => person.post('/u2f/register-verify', { devicename, registerResponse: { id: 7 } });
  expect(refusal(await register(' '))).toBe('400 REQUIRED');
  expect(refusal(await register('Blue'))).toBe('400 INVALID_SECURITY_KEY');
  expect(refusal(await register('Blue'))).toBe('400 ENROLMENT_EXPIRED');
});

test('only a method that is on can be the default, and a reset takes them all away', async () => {
  const { person } = await withSms();
  expect(refusal(await person.put('/default-auth-method', { defaultAuthMethod: 3 }))).toBe('409 METHOD_NOT_ENABLED');
  expect((await passwordStep(server, person)).defaultAuthMethod).toBe(2);
  await server.asSystem((work) => resetFactors(work, person.user.id));
  expect((await person.get('/permissions')).status).toBe(401);
  expect((await passwordStep(server, person)).challenged).toBe(false);
});

test('REQUIRE_SECOND_FACTOR leaves an administrator no rights until they have one', async ({ onTestFinished }) => {
  const strict = await startServer();
  onTestFinished(() => strict.stop());
  await strict.restart({ REQUIRE_SECOND_FACTOR: 'on' });
  const admin = await signIn(strict.url, ADMIN);
  expect(admin.user.mustEnrol).toBe(true);
  for (const caller of [admin, strict.admin]) expect((await caller.get('/user')).status).toBe(403);
  const therapist = await strict.signInAs('therapist');
  expect((await therapist.get('/emotion')).status).toBe(200);
  expect((await (await strict.signInAs('administrator', { roleId: 3 })).get('/user')).status).toBe(403);

  await enrolSms(strict, admin);
  expect((await admin.get('/user')).status).toBe(200);
  expect((await strict.admin.get('/user')).status).toBe(401);
  expect(refusal(await admin.post('/deactivate/sms', proofOf(admin)))).toBe('409 LAST_FACTOR_REQUIRED');

  await admin.put(`/user/${therapist.user.id}`, { profileId: (await builtInProfile(admin, 'administrator')).id });
  expect((await therapist.get('/emotion')).status).toBe(403);
});
