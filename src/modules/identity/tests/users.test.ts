import { describe, expect, onTestFinished, test } from 'vitest';
import { derivePassword } from '../../../engine/contract/password';
import { ADMIN, form, signIn } from '../../../../tests/support/api';
import { picture } from '../../../../tests/support/media';
import { nextMessage } from '../../../../tests/support/outbox';
import { addAccount, builtInProfile, outcome, person } from '../../../../tests/support/people';
import { serverForFile, startServer } from '../../../../tests/support/server';

const server = await serverForFile();
const { admin, anonymous } = server;
const tryLogin = ({ email }, count?) =>
  anonymous.post('/login', { email, password: derivePassword(email, ADMIN.password, count) });

describe('an account made by an administrator', () => {
  test('works at once with a password, and is read with its role, company and status', async () => {
    const { id: clientId } = await admin.create('/client', { name: 'Riverside' });
    const values = person({ firstName: 'Анна', roleId: 3, clientId, phoneNumber: '(202) 555-0101', publicKey: 'a\nb' });
    const user = await admin.create('/user', form({ ...values, avatar: await picture() }));
    expect(user).toMatchObject({
      role: { id: 3, roleName: 'therapist' },
      company: { name: 'Riverside' },
      creator: { id: admin.user.id },
      phoneNumber: '+12025550101',
      publicKey: 'a\nb',
      status: 'active',
      twoFactor: false,
      iterationCount: 55,
    });
    const everything = JSON.stringify([user, (await admin.get('/event-viewer')).body]);
    expect(everything).not.toMatch(new RegExp(`argon2|${values.password}`));
    expect((await tryLogin(user)).status).toBe(200);
  });

  test('without a password is Pending until its owner follows the newest link', async () => {
    const { id, email, status } = await admin.create('/user', person({ password: undefined, active: undefined }));
    const first = await nextMessage(server, email);
    expect([status, outcome(await admin.post(`/user/${id}/resend`))]).toEqual(['pending', '200']);
    const second = await nextMessage(server, email);
    const use = ({ token }) =>
      anonymous.post('/user/reset-password', { token, email, password: derivePassword(email, ADMIN.password) });
    expect([(await use(first)).status, (await use(second)).status]).toEqual([403, 200]);
    expect((await admin.get(`/user/${id}`)).response.status).toBe('active');
    expect(outcome(await admin.post(`/user/${id}/resend`))).toBe('409 USER_ALREADY_ACTIVE');
  });

  test('is refused for a taken email or phone, however they are written', async () => {
    const { email } = await admin.create('/user', person({ phoneNumber: '202.555.0102' }));
    const { status, body } = await admin.post(
      '/user',
      person({ email: ` ${email.toUpperCase()}`, phoneNumber: '+1 202 555 0102' }),
    );
    expect([status, body.errors]).toEqual([
      409,
      [
        { msg: 'EMAIL_ALREADY_REGISTERED', param: 'email' },
        { msg: 'PHONE_ALREADY_EXISTS', param: 'phoneNumber' },
      ],
    ]);
    expect(outcome(await admin.post('/user', person({ phoneNumber: '2025550102' })))).toBe('409 PHONE_ALREADY_EXISTS');
    expect(outcome(await admin.post('/user', person({ password: 'Plain-text-7' })))).toBe('400 PASSWORD_NOT_DERIVED');
  });

  test('keeps its email, password and iteration count through any edit', async () => {
    const email = 'counted@example.org';
    const user = await admin.create(
      '/user',
      person({ email, iterationCount: 90, password: derivePassword(email, ADMIN.password, 90) }),
    );
    for (const change of [{ email: 'new@example.org' }, { password: derivePassword(email, 'Other-one-7') }])
      expect(outcome(await admin.put(`/user/${user.id}`, change))).toBe('400 READ_ONLY');
    const edited = await admin.put(`/user/${user.id}`, {
      ...user,
      lastName: 'Edited',
      iterationCount: 55,
      passwordHash: 'x',
    });
    expect(edited.response).toMatchObject({ lastName: 'Edited', iterationCount: 90 });
    expect((await tryLogin(user, 90)).status).toBe(200);
  });

  test('is of the client role when made as a client user', async () => {
    const { id: clientId } = await admin.create('/client', { name: 'Northwind' });
    const made = await admin.create('/client-user', form(person({ clientId })));
    const moved = await admin.create('/client-user', { clientId, userId: (await admin.create('/user', person())).id });
    expect([made.role.roleName, moved.role.roleName]).toEqual(['client', 'user']);
    expect((await admin.get(`/client-user/${clientId}?sort=id`)).response).toEqual({ rows: [made, moved], count: 2 });
    const { avatar } = await admin.create('/user', form(person({ avatar: await picture() })));
    expect((await admin.create('/client-user', form(person({ clientId, avatar })))).avatarInfo.type).toBe('image/png');
    expect((await admin.get('/client-user/987654')).status).toBe(404);
    expect(outcome(await admin.get('/client-user/abc'))).toBe('400 ID_NOT_A_NUMBER');
  });
});

test.each(['editor', 'auditor', 'client', 'therapist', 'user'])(
  'the %s reads and edits their own account',
  async (profile) => {
    const caller = await server.signInAs(profile);
    const path = `/user/${caller.user.id}`;
    const { response } = await caller.put(
      path,
      form({
        firstName: 'José',
        language: 'ru',
        avatar: await picture(),
        email: caller.email,
        roleId: caller.user.roleId,
      }),
    );
    expect(response).toMatchObject({ firstName: 'José', language: 'ru' });
    expect((await fetch(response.avatar)).status).toBe(200);
    expect((await caller.put(path, (await caller.get(path)).response)).status).toBe(200);
    for (const change of [{ encryption: true }, { password: derivePassword(caller.email, 'Other-one-7') }])
      expect(outcome(await caller.put(path, change))).toBe('403 FIELD_NOT_ALLOWED');
    expect((await caller.delete(path)).status).toBe(403);
  },
);

describe('an administrator', () => {
  test('blocks at once, and unblocking brings no old token back', async () => {
    const user = await server.signInAs('user');
    const path = `/user/${user.user.id}`;
    expect((await admin.put(path, { isBlocked: true })).response.status).toBe('blocked');
    expect([(await user.get(path)).status, outcome(await tryLogin(user))]).toEqual([401, '403 USER_BLOCKED']);
    expect((await admin.get('/user?status=blocked')).response.rows.map(({ id }) => id)).toEqual([user.user.id]);
    await admin.put(path, { isBlocked: false });
    expect([(await user.get(path)).status, (await tryLogin(user)).status]).toEqual([401, 200]);
  });

  test("ends an account's logins", async () => {
    const first = await server.signInAs('user');
    const second = await signIn(server.url, first);
    await admin.create(`/user/${first.user.id}/end-logins`);
    for (const login of [first, second]) expect((await login.get('/permissions')).status).toBe(401);
    expect((await tryLogin(first)).status).toBe(200);
  });

  test("resets another's second factor, and not their own", async () => {
    const user = await server.signInAs('user');
    const path = `/user/${user.user.id}`;
    await server.asSystem(({ db }) =>
      db.insertInto('secondFactor').values({ userId: user.user.id, otp: true }).execute(),
    );
    const state = async () => [(await admin.get(path)).response.twoFactor, (await tryLogin(user)).response.challenged];
    expect(await state()).toEqual([true, true]);
    await admin.create(`${path}/reset-second-factor`);
    expect(await state()).toEqual([false, false]);
    expect(outcome(await admin.post(`/user/${admin.user.id}/reset-second-factor`))).toBe('409 NOT_ON_OWN_ACCOUNT');
  });

  test('who is given another role loses the profile of the old one', async () => {
    const demoted = await server.signInAs('administrator');
    await admin.put(`/user/${demoted.user.id}`, { roleId: 4 });
    expect((await demoted.get('/permissions')).response).toMatchObject({ administrator: false, scope: 'own' });
  });

  test('who is the last one stays, even when two remove each other at once', async () => {
    const alone = await startServer();
    onTestFinished(() => alone.stop());
    const path = `/user/${alone.admin.user.id}`;
    await alone.signInAs('editor');
    await alone.signInAs('administrator', { roleId: 1 });
    await alone.admin.create('/user', person({ roleId: 2, password: undefined }));
    const { id: profileId } = await builtInProfile(alone.admin, 'editor');
    for (const change of [{ isBlocked: true }, { active: false }, { roleId: 3 }, { roleId: 1 }, { profileId }])
      expect(outcome(await alone.admin.put(path, change))).toBe('409 LAST_ADMINISTRATOR');
    expect(outcome(await alone.admin.delete(path))).toBe('409 LAST_ADMINISTRATOR');

    const second = await addAccount(alone, alone.admin, { roleId: 2 });
    const race = await Promise.all([alone.admin.delete(`/user/${second.user.id}`), second.delete(path)]);
    expect(race.filter(({ status }) => status === 200)).toHaveLength(1);
  });
});

describe('a therapist', async () => {
  const therapist = await server.signInAs('therapist');
  const therapistId = therapist.user.id;

  test('has the users assigned or invited, in a list and in both counts', async () => {
    const assigned = await server.signInAs('user');
    await admin.put(`/user/${assigned.user.id}`, { therapistId });
    await assigned.create('/journal-entries', { emotion: 'Joy' });
    const chat = await assigned.create('/chat', { memberIds: [therapistId] });
    for (const sender of [therapist, assigned, assigned])
      await sender.create(`/chat/${chat.id}/messages`, { message: 'Hello' });

    const invited = person({ active: undefined });
    await therapist.create('/invitation', { email: invited.email });
    await anonymous.create(
      '/user/signup',
      form({ ...invited, linktoken: (await nextMessage(server, invited.email)).token }),
    );

    const { rows, count } = (await therapist.get(`/therapists/data?therapistId=${therapistId}&sort=id`)).response;
    expect([count, ...rows.map(({ userDetail }) => userDetail.email)]).toEqual([2, assigned.email, invited.email]);
    expect(Object.keys(rows[0].userDetail)).toEqual([
      'id',
      'firstName',
      'lastName',
      'email',
      'createdAt',
      'active',
      'isBlocked',
    ]);
    await admin.put(`/user/${rows[1].userId}`, { active: false });
    const counts = { users: 2, activeUsers: 1, pendingUsers: 1, blockedUsers: 0, journalEntries: 1 };
    expect((await therapist.get('/therapists/dashboardcounts')).response).toEqual(counts);
    expect((await admin.get(`/therapists/dashboardcounts?therapistId=${therapistId}`)).response).toEqual(counts);
    expect((await therapist.get('/therapists/chatdashboardcounts')).response).toEqual({
      chats: 1,
      messages: 3,
      unreadMessages: 2,
    });
  });

  test('takes no users while blocked, and leaves none behind on getting another role', async () => {
    const leaving = await admin.create('/user', person({ roleId: 3 }));
    const user = await admin.create('/user', person({ therapistId: leaving.id }));
    await admin.put(`/user/${leaving.id}`, { isBlocked: true });
    for (const path of ['/user', '/invitation'])
      expect(outcome(await admin.post(path, person({ therapistId: leaving.id })))).toBe('400 THERAPIST_IS_BLOCKED');
    expect((await admin.put(`/user/${user.id}`, { ...user, lastName: 'Kept' })).response.therapistId).toBe(leaving.id);
    await admin.put(`/user/${leaving.id}`, { roleId: 4 });
    expect((await admin.get(`/user/${user.id}`)).response.therapistId).toBeNull();
  });

  test('is the only kind of account that users are assigned to', async () => {
    const { id } = await admin.create('/user', person());
    expect(outcome(await admin.put(`/user/${therapistId}`, { therapistId: id }))).toBe('400 NOT_A_THERAPIST');
    expect(outcome(await admin.put(`/user/${therapistId}`, { therapistId }))).toBe('400 NOT_A_THERAPIST');
  });
});
