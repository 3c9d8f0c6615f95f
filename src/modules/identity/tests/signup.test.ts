import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { derivePassword } from '../../../engine/contract/password';
import { expireSignups } from '../server/signup/expiry';
import { form } from '../../../../tests/support/api';
import { minutesPass } from '../../../../tests/support/clock';
import { expire, join, newcomer, refusal } from '../../../../tests/support/entry';
import { picture } from '../../../../tests/support/media';
import { nextMessage, outbox } from '../../../../tests/support/outbox';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile();
const { anonymous, admin } = server;

const signUp = (person) => anonymous.post('/user/signup', form(person));
const logIn = ({ email, password }) => anonymous.post('/login', { email, password });
const tokenFor = async ({ email }) => (await nextMessage(server, email)).token;
const userOf = async ({ id }) => (await admin.get(`/user/${id}`)).response;

test('an account is Pending until its link and its password are given, then Active, then Blocked', async () => {
  const person = newcomer({ roleId: 3, phoneNumber: '(202) 555-0143', iterationCount: 55, avatar: await picture() });
  const { response: created } = await signUp(person);
  expect(await userOf(created)).toMatchObject({
    roleId: 3,
    phoneNumber: '+12025550143',
    avatarInfo: { type: 'image/png' },
  });
  expect(refusal(await logIn(person))).toBe('403 USER_NOT_VERIFIED');

  const token = await tokenFor(person);
  const verify = (password) => anonymous.post('/verify-email', { token, password });
  expect(refusal(await verify(derivePassword(person.email, 'another')))).toBe('400 NOT_THE_SIGNUP_PASSWORD');
  expect((await verify(person.password)).response).toEqual({ roleId: 3 });
  expect(refusal(await verify(person.password))).toBe('403 LINK_EXPIRED');
  expect((await logIn(person)).status).toBe(200);

  await admin.put(`/user/${created.id}`, { isBlocked: true });
  expect(refusal(await logIn(person))).toBe('403 USER_BLOCKED');
});

test.each([1, 2, 99, ''])('role "%s" and other privileged fields make a plain Pending user', async (roleId) => {
  const { response } = await signUp(newcomer({ roleId, active: true, profileId: 1, therapistId: admin.user.id }));
  expect(await userOf(response)).toMatchObject({ roleId: 4, active: false, profileId: null, therapistId: null });
});

test.each([
  [{ firstName: '  ' }, '400 REQ_FNAME'],
  [{ lastName: 'a\tb' }, '400 CONTROL_CHARACTERS'],
  [{ firstName: 'я'.repeat(256) }, '400 TOO_LONG'],
  [{ email: 'nobody' }, '400 EMAIL_NVALID'],
  [{ phoneNumber: '12' }, '400 INVALID_PHONE'],
  [{ password: 'Not-derived-1' }, '400 PATTERN_MISMATCH'],
  [{ avatar: new File(['text'], 'a.png') }, '400 NOT_AN_IMAGE'],
  [{ linktoken: 'unknown' }, '403 LINK_EXPIRED'],
])('sign-up refuses %o', async (values, expected) => {
  expect(refusal(await signUp(newcomer(values)))).toBe(expected);
});

test("a new sign-up replaces a stranger's, whose link and password then open nothing", async () => {
  const owner = newcomer();
  const stranger = { ...owner, roleId: 3, password: derivePassword(owner.email, 'Planted-1') };
  await signUp(stranger);
  const first = await tokenFor(owner);
  await anonymous.post('/user/forgot-password', owner);
  expect((await nextMessage(server, owner.email)).subject).toBe('Verify your email');

  const { id } = await join(server, owner);
  expect(refusal(await anonymous.post('/verify-email', { ...stranger, token: first }))).toBe('403 LINK_EXPIRED');
  expect([(await logIn(stranger)).status, (await logIn(owner)).response.userData.roleId]).toEqual([401, 4]);

  await admin.put(`/user/${id}`, { active: false });
  await signUp(stranger);
  expect(await userOf({ id })).toMatchObject({ email: owner.email, roleId: 4 });
});

test('the link can be sent again, which ends the earlier one, and an Active account gets none', async () => {
  const person = newcomer();
  await signUp(person);
  const first = await tokenFor(person);
  for (const email of [admin.email, person.email]) await anonymous.create('/resend-verification-email', { email });
  const second = await tokenFor(person);
  expect((await anonymous.post('/verify-email', { ...person, token: first })).status).toBe(403);
  expect((await anonymous.post('/verify-email', { ...person, token: second })).status).toBe(200);
  expect(outbox(server, admin.email)).toEqual([]);
});

test("a therapist's invitation works once, for its address, and makes a user of theirs", async () => {
  const therapist = await server.signInAs('therapist');
  const person = newcomer({ roleId: 3 });
  await therapist.create('/invitation', { email: person.email, language: 'ru' });
  const mail = await nextMessage(server, person.email);
  expect(mail).toMatchObject({ subject: 'Вас приглашают' });

  expect(refusal(await signUp(newcomer({ linktoken: mail.token })))).toBe('400 TOKEN_MISMATCH');
  const { response } = await signUp({ ...person, linktoken: mail.token, link: mail.link });
  expect(await userOf(response)).toMatchObject({ roleId: 4, therapistId: therapist.user.id, active: false });
  expect(refusal(await signUp({ ...person, linktoken: mail.token }))).toBe('403 LINK_EXPIRED');
});

test('who may invite whom, and for how long', async () => {
  const [therapist, other, user] = await Promise.all(
    ['therapist', 'therapist', 'user'].map((name) => server.signInAs(name)),
  );
  const { email } = newcomer();
  const invite = async (caller, body = {}) => refusal(await caller.post('/invitation', { email, ...body }));
  expect(await invite(user)).toBe('403 UNAUTHORIZED_ROLE');
  expect(await invite(therapist, { therapistId: other.user.id })).toBe('403 FIELD_NOT_ALLOWED');
  expect(await invite(admin, { therapistId: user.user.id })).toBe('400 REFERENCE_NOT_FOUND');
  expect(await invite(admin, { email: user.email })).toBe('409 EMAIL_ALREADY_REGISTERED');
  expect(await invite(admin, { therapistId: other.user.id })).toBe('200 INVITATION_SENT');
  const linktoken = await tokenFor({ email });
  await expire(server, 'mailedLink');
  expect(refusal(await signUp(newcomer({ email, linktoken })))).toBe('403 LINK_EXPIRED');
});

async function invitedBy(therapist, person) {
  await therapist.create('/invitation', { email: person.email });
  const linktoken = (await nextMessage(server, person.email, /invited/)).token;
  return (await signUp({ ...person, linktoken })).response;
}

test('someone invited who signs up again keeps their therapist, unless that one has been blocked', async () => {
  const [therapist, person] = [await server.signInAs('therapist'), newcomer()];
  await invitedBy(therapist, person);
  expect(await userOf((await signUp(person)).response)).toMatchObject({ therapistId: therapist.user.id });
  await admin.put(`/user/${therapist.user.id}`, { isBlocked: true });
  expect(await userOf((await signUp(person)).response)).toMatchObject({ therapistId: null });
});

test('an invitation to a Pending account that an administrator made works, and assigns it', async () => {
  const [therapist, person] = [await server.signInAs('therapist'), newcomer()];
  const { id } = await admin.create('/user', { firstName: 'A', lastName: 'B', email: person.email });
  expect((await invitedBy(therapist, person)).id).toBe(id);
  const { token } = await nextMessage(server, person.email, /Verify/);
  await anonymous.create('/verify-email', { token, password: person.password });
  expect(await userOf({ id })).toMatchObject({ firstName: 'Анна', active: true, therapistId: therapist.user.id });
  expect((await logIn(person)).status).toBe(200);
});

test('a link that is asked for at the gateway leads back to a registered platform, and to no other', async () => {
  const redirect_uri = 'https://app.example.org/back';
  await admin.create('/client-platform', { name: 'Companion', redirectUrl: redirect_uri });
  const [pending, { email }] = [newcomer(), await server.signInAs('user')];
  await signUp(pending);
  const token = await tokenFor(pending);
  for (const [path, body, to] of [
    ['/resend-verification-email', pending, pending.email],
    ['/renew-link', { token }, pending.email],
    ['/user/forgot-password', { email }, email],
  ]) {
    await anonymous.create(`${path}?${new URLSearchParams({ sso: 'true', redirect_uri })}`, body);
    const { searchParams } = new URL((await nextMessage(server, to)).link);
    expect(Object.fromEntries(searchParams)).toMatchObject({ sso: 'true', redirect_uri });
  }
  await anonymous.create('/user/forgot-password?redirect_uri=https://other.example.org', { email });
  expect((await nextMessage(server, email)).link).not.toContain('redirect_uri');
});

test('an unverified sign-up goes after a week, with its picture; other accounts stay', async () => {
  const person = newcomer({ avatar: await picture() });
  const { response: unverified } = await signUp(person);
  const made = await admin.create('/user', { firstName: 'A', lastName: 'B', email: newcomer().email });
  const verified = await join(server);
  const { db } = server.app.store;
  const stored = () =>
    db
      .selectFrom('user')
      .select(['id', 'avatar'])
      .where('id', 'in', [unverified.id, made.id, verified.id])
      .orderBy('id')
      .execute();
  const { key } = JSON.parse((await stored())[0].avatar);
  const isOnDisk = () =>
    readdirSync(server.environment.DATA_DIR, { recursive: true }).some((path) => path.includes(key));

  minutesPass(6.9 * 24 * 60);
  await expireSignups(server.app);
  expect([(await stored()).length, isOnDisk()]).toEqual([3, true]);
  minutesPass(0.2 * 24 * 60);
  await expireSignups(server.app);
  expect((await stored()).map(({ id }) => id)).toEqual([made.id, verified.id]);
  await expect.poll(isOnDisk).toBe(false);
  expect(await db.selectFrom('signupTrace').selectAll().execute()).toEqual([]);
});
