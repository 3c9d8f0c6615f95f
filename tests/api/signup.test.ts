import { expect, test } from 'vitest';
import { derivePassword } from '../../src/contract/password';
import { form } from '../support/api';
import { expire, join, newcomer, refusal } from '../support/entry';
import { picture } from '../support/media';
import { nextMessage, outbox } from '../support/outbox';
import { serverForFile } from '../support/server';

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
  [{ email: 'ADMIN@example.org' }, '409 EMAIL_ALREADY_REGISTERED'],
  [{ linktoken: 'unknown' }, '403 LINK_EXPIRED'],
])('sign-up refuses %o', async (values, expected) => {
  expect(refusal(await signUp(newcomer(values)))).toBe(expected);
});

test('a phone number is taken once', async () => {
  await join(server, { phoneNumber: '202-555-0177' });
  expect(refusal(await signUp(newcomer({ phoneNumber: '+12025550177' })))).toBe('409 PHONE_ALREADY_EXISTS');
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
  expect(refusal(await signUp(stranger))).toBe('409 EMAIL_ALREADY_REGISTERED');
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
  const { link } = await therapist.create('/invitation', { email: person.email, language: 'ru' });
  const mail = await nextMessage(server, person.email);
  expect(mail).toMatchObject({ subject: 'Вас приглашают', link });

  expect(refusal(await signUp(newcomer({ linktoken: mail.token })))).toBe('400 TOKEN_MISMATCH');
  const { response } = await signUp({ ...person, linktoken: mail.token, link });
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
