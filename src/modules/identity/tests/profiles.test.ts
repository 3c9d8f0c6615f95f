import { catalog, hasModule } from '../../../../tests/support/project';
import { describe, expect, test } from 'vitest';
import { accountWith, addAccount, builtInProfile, outcome, person } from '../../../../tests/support/people';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile();
const { admin } = server;
const pathOf = ({ id }) => `/permission-profile/${id}`;

test('the six built-in profiles exist from the first start', async () => {
  const rows = (await admin.get('/permission-profile')).response.rows.filter(({ builtIn }) => builtIn);
  expect(rows.map(({ name, scope }) => `${name} ${scope}`)).toEqual([
    'administrator all',
    'editor own',
    'auditor own',
    'client client',
    'therapist assigned',
    'user own',
  ]);
  expect(Object.keys(rows[0].permissions)).toEqual(Object.keys(catalog.modules));
  expect(rows[0].permissions.client).toEqual(expect.arrayContaining(['lock', 'verify', 'embed']));
  expect(rows[2].permissions).toEqual({
    systemEvent: ['read', 'export'],
    ...(hasModule('scans') && { mlScan: ['read', 'export'] }),
  });
  for (const row of rows) expect((await admin.put(pathOf(row), row)).response).toEqual(row);
});

test('a change takes effect on the next request of a token that exists', async () => {
  const editor = await server.signInAs('editor');
  const profile = await builtInProfile(admin, 'editor');
  const tries = async () => [(await editor.get('/emotion')).status, (await editor.get('/event-viewer')).status];
  expect(await tries()).toEqual([200, 403]);
  await admin.put(pathOf(profile), { scope: 'all', permissions: { systemEvent: ['read'] } });
  expect(await tries()).toEqual([403, 200]);
  expect((await editor.get('/permissions')).response.permissions).toEqual({ systemEvent: ['read'] });
  expect((await admin.put(pathOf(profile), { permissions: null })).response).toEqual({
    ...profile,
    updatedAt: expect.any(String),
  });
  expect(await tries()).toEqual([200, 403]);
});

test('each flag opens its own calls and no other', async () => {
  const { id } = await admin.create('/client', { name: 'Flagged' });
  const caller = await accountWith(server, admin, { scope: 'all', permissions: { client: ['read', 'lock'] } });
  expect((await caller.put(`/client/is-freeze/${id}`, { isFreeze: true })).status).toBe(200);
  expect((await caller.put(`/client/api-key/${id}`, {})).status).toBe(403);
  expect((await caller.get(`/client/${id}`)).response.apiKey).toBeUndefined();
});

test.each([
  [{ nothing: ['read'] }, 'UNKNOWN_PERMISSION'],
  [{ toString: ['read'] }, 'UNKNOWN_PERMISSION'],
  [{ emotions: ['read', 'lock'] }, 'UNKNOWN_PERMISSION'],
  [{ emotions: 'read' }, 'UNKNOWN_PERMISSION'],
  [{ emotions: [{ toString: 1 }] }, 'UNKNOWN_PERMISSION'],
  [{ emotions: ['update'] }, 'NEEDS_READ'],
  [['emotions'], 'NOT_AN_OBJECT'],
])('the permissions %j are refused', async (permissions, key) => {
  expect(outcome(await admin.post('/permission-profile', { name: 'Odd', permissions }))).toBe(`400 ${key}`);
});

test('built-in profiles stay what they are', async () => {
  const [fixed, client] = [await builtInProfile(admin, 'administrator'), await builtInProfile(admin, 'client')];
  for (const change of [{ permissions: {} }, { scope: 'own' }])
    expect(outcome(await admin.put(pathOf(fixed), change))).toBe('409 ADMINISTRATOR_PROFILE_IS_FIXED');
  expect(outcome(await admin.delete(pathOf(client)))).toBe('409 BUILT_IN_PROFILE');
  expect(outcome(await admin.put(pathOf(client), { name: 'other' }))).toBe('400 READ_ONLY');
  const wider = { permissions: { emotions: ['read', 'create'] } };
  expect(outcome(await admin.put(pathOf(client), wider))).toBe('400 BEYOND_CLIENT_CUT');
  expect(outcome(await admin.put(pathOf(client), { scope: 'all' }))).toBe('400 NOT_AN_OPTION');
  const copy = await admin.create('/permission-profile', { name: 'Copy', builtIn: 'administrator' });
  expect(copy).toMatchObject({ builtIn: null, permissions: {} });
});

test('a profile is deleted only once nobody has it', async () => {
  const holder = await accountWith(server, admin, { permissions: {} });
  expect(outcome(await admin.delete(`/permission-profile/${holder.profileId}`))).toBe('409 IN_USE');
  await admin.delete(`/user/${holder.user.id}`);
  expect(outcome(await admin.delete(`/permission-profile/${holder.profileId}`))).toBe('200');
});

describe('a manager who is no administrator', async () => {
  const all = ['create', 'read', 'update', 'delete'];
  const held = { user: all, permissionProfile: all, emotions: ['read'] };
  const manager = await accountWith(server, admin, { scope: 'all', permissions: held });
  const reader = await admin.create('/permission-profile', { name: 'Reader', permissions: { emotions: ['read'] } });
  const editor = await builtInProfile(admin, 'editor');

  test('grants what they hold, and no more', async () => {
    expect(outcome(await manager.post('/permission-profile', { name: 'Less', permissions: held }))).toBe('200');
    const more = { permissions: { ...held, gallery: ['read'] } };
    expect(outcome(await manager.post('/permission-profile', { name: 'More', ...more }))).toBe('403 GRANTS_MORE');
    expect(outcome(await manager.put(`/permission-profile/${manager.profileId}`, more))).toBe('403 GRANTS_MORE');
    expect(outcome(await manager.put(pathOf(editor), { permissions: {} }))).toBe('403 HOLDS_MORE');
  });

  test('gives an account no more than they hold, by profile or by role', async () => {
    const { id } = await manager.create('/user', person({ roleId: 2, profileId: reader.id }));
    for (const change of [{ profileId: editor.id }, { profileId: null }, { profileId: null, roleId: 3 }]) {
      expect(outcome(await manager.put(`/user/${id}`, change))).toBe('403 GRANTS_MORE');
      expect(outcome(await manager.put(`/user/${manager.user.id}`, change))).toBe('403 GRANTS_MORE');
      expect(outcome(await manager.post('/user', person({ roleId: 2, ...change })))).toBe('403 GRANTS_MORE');
    }
    expect(outcome(await manager.put(`/user/${id}`, { profileId: 987654 }))).toBe('400 REFERENCE_NOT_FOUND');
  });

  test('does nothing to an account that holds more', async () => {
    const superior = await addAccount(server, admin, { roleId: 2, profileId: editor.id });
    const { profileIds, roleIds } = (await manager.get('/permissions')).response.outrankedBy;
    expect([editor.id, reader.id].map((id) => profileIds.includes(id))).toEqual([true, false]);
    expect(roleIds).toContain(admin.user.roleId);
    for (const { id } of [superior.user, admin.user]) {
      const answers = [
        await manager.put(`/user/${id}`, { phoneNumber: '202-555-0199' }),
        await manager.put(`/user/${id}`, { profileId: reader.id }),
        await manager.delete(`/user/${id}`),
        ...(await Promise.all(
          ['resend', 'end-logins', 'reset-second-factor'].map((act) => manager.post(`/user/${id}/${act}`)),
        )),
      ];
      expect(new Set(answers.map(outcome))).toEqual(new Set(['403 HOLDS_MORE']));
    }
  });

  test('assigns nobody to a client or a therapist', async () => {
    const { id } = await manager.create('/user', person({ profileId: reader.id }));
    const [client, therapist] = [await admin.create('/client', { name: 'Any' }), await server.signInAs('therapist')];
    for (const change of [{ clientId: client.id }, { therapistId: therapist.user.id }])
      expect(outcome(await manager.put(`/user/${id}`, change))).toBe('403 FIELD_NOT_ALLOWED');
    expect(outcome(await manager.post('/client-user', { clientId: client.id, userId: id }))).toBe(
      '403 FIELD_NOT_ALLOWED',
    );
  });

  test('cannot widen a scope beyond their own', async () => {
    const narrow = await accountWith(server, admin, { scope: 'own', permissions: held });
    for (const scope of ['assigned', 'client', 'all'])
      expect(outcome(await narrow.put(`/permission-profile/${narrow.profileId}`, { scope }))).toBe('403 GRANTS_MORE');
    expect(outcome(await narrow.put(`/user/${narrow.user.id}`, { profileId: manager.profileId }))).toBe(
      '403 GRANTS_MORE',
    );
  });
});

test('a restart keeps an edited built-in profile as it is', async () => {
  const edited = await admin.put(pathOf(await builtInProfile(admin, 'auditor')), {
    permissions: { systemEvent: ['read'] },
  });
  await server.restart();
  expect(await builtInProfile(admin, 'auditor')).toEqual(edited.response);
});
