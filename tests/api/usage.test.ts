import { expect, test } from 'vitest';
import { accountWith, builtInProfile, outcome } from '../support/people';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;
const withRights = (permissions, scope = 'all') => accountWith(server, admin, { scope, permissions });

test('what uses a record is counted within the rights and the reach of the reader', async () => {
  const software = await admin.create('/client-platform', { name: 'Portal' });
  const north = await admin.create('/client', { name: 'North', softwareIds: [software.id] });
  const south = await admin.create('/client', { name: 'South', softwareIds: [software.id] });
  const permissions = { software: ['read'], client: ['read'], user: ['read'] };
  const member = await accountWith(server, admin, { scope: 'client', permissions }, { clientId: north.id });
  await server.signInAs('user', { clientId: south.id, softwareIds: [software.id] });
  await server.signInAs('user', { clientId: north.id, softwareIds: [software.id] });
  const usage = async (caller) =>
    (await caller.get(`/usage/software/${software.id}`)).response.map((line) => Object.values(line).join(' '));

  expect(await usage(admin)).toEqual(['client softwareIds 2', 'user softwareIds 2']);
  expect(await usage(member)).toEqual(['client softwareIds 1', 'user softwareIds 1']);
  expect(await usage(await withRights({ software: ['read'], client: ['read'] }))).toEqual(['client softwareIds 2']);
  expect(await usage(await withRights({ software: ['read'] }))).toEqual([]);

  const hidden = await admin.create('/client-platform', { name: 'Unassigned' });
  for (const path of [`/usage/software/${hidden.id}`, '/usage/software/987654', '/usage/login/1'])
    expect((await member.get(path)).status).toBe(404);
});

const PATH = '/shared-views/emotion';
const viewsOf = async (caller) => (await caller.get(PATH)).response.views.map(({ name, query }) => `${name}: ${query}`);

test('a shared view reaches its profile alone, and is replaced by one of its name', async () => {
  const editor = await withRights({ emotions: ['read'] });
  const other = await withRights({ emotions: ['read'] });
  const { profileId } = editor;
  await admin.create(PATH, { name: 'Unfinished', query: 'a', profileId });
  const { id } = await editor.create(PATH, { name: ' unfinished ', query: 'b', profileId });
  expect([await viewsOf(editor), await viewsOf(admin), await viewsOf(other)]).toEqual([
    ['unfinished: b'],
    ['unfinished: b'],
    [],
  ]);
  expect((await editor.get(PATH)).response.profiles.map((profile) => profile.id)).toEqual([profileId]);

  expect(outcome(await other.post(PATH, { name: 'Theirs', query: '', profileId }))).toBe('403 MAY_NOT_SHARE');
  expect(outcome(await other.delete(`${PATH}/${id}`))).toBe('403 MAY_NOT_SHARE');
  expect(outcome(await editor.post(PATH, { name: '  ', query: '', profileId }))).toBe('400 REQUIRED');
  expect(await viewsOf(editor)).toHaveLength(1);
  expect(outcome(await editor.delete(`${PATH}/${id}`))).toBe('200');
  expect((await editor.delete(`${PATH}/${id}`)).status).toBe(404);
});

test('an account that reaches only some rows gets the views of its built-in profile, and shares none', async () => {
  const therapist = await server.signInAs('therapist');
  const view = { name: 'This week', query: 'q=a', profileId: (await builtInProfile(admin, 'therapist')).id };
  const path = '/shared-views/journalEntry';
  await admin.create(path, view);
  expect((await therapist.get(path)).response).toMatchObject({ views: [view], profiles: [] });
  expect(outcome(await therapist.post(path, view))).toBe('403 MAY_NOT_SHARE');
  // Nobody of that profile could open it.
  expect(outcome(await admin.post('/shared-views/syslogSetting', view))).toBe('403 MAY_NOT_SHARE');
});

test('a profile takes its views with it', async () => {
  const profile = await admin.create('/permission-profile', { name: 'Passing', permissions: { emotions: ['read'] } });
  await admin.create(PATH, { name: 'Passing', query: '', profileId: profile.id });
  expect(outcome(await admin.delete(`/permission-profile/${profile.id}`))).toBe('200');
  expect(await viewsOf(admin)).toEqual([]);
});
