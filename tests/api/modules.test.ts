import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { replay, sealedFiles } from '../../src/engine/generate/migrations';
import { waitingFields } from '../../src/engine/generate/waiting';
import engine from '../../src/engine/server/features';
import { backUp } from '../../src/engine/server/features/backup/back-up';
import { restore as restoreBackup } from '../../src/engine/server/features/backup/restore';
import { project } from '../../src/generated/project';
import config from '../../src/haven.config';
import { verifyChain } from '../../src/modules/audit/server/events/verify';
import { testFolder } from '../support/installations';
import { outcome } from '../support/people';
import { startServer } from '../support/server';
import { describedWith } from '../support/workshop';

const entries = import.meta.glob('../../src/modules/*/server/index.ts', { eager: true, import: 'default' });

function only(modules, entities = {}) {
  const features = [engine, ...modules.map((name) => entries[`../../src/modules/${name}/server/index.ts`])];
  return { ...describedWith(entities, { modules }), features: features.flatMap(Object.values) };
}

test('a module that is left out has no routes, jobs or migration, and its rows wait untouched', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { admin } = server;
  const therapist = await server.signInAs('therapist');
  const patient = await server.signInAs('user', { therapistId: therapist.user.id });
  const entry = await patient.create('/journal-entries', { emotion: 'Joy' });
  const client = await admin.create('/client', { name: 'Acme' });
  const [everything, bare] = [server.app, only(['identity', 'audit'])];
  expect(bare.migrations).toEqual(everything.migrations);

  await server.restart({}, bare);
  for (const path of ['/journal-entries', '/client', '/emotion', '/chat'])
    expect(outcome(await admin.get(path))).toBe('404 NO_SUCH_CALL');
  expect(server.app.features.length).toBeLessThan(everything.features.length);
  expect((await admin.get(`/user/${patient.user.id}`)).response).not.toHaveProperty('therapistId');
  expect((await admin.put(`/user/${patient.user.id}`, { lastName: 'Renamed' })).status).toBe(200);
  for (const path of ['/user', '/event-viewer', '/permission-profile', '/notifications'])
    expect((await admin.get(path)).status).toBe(200);
  // What the therapist's role may do is unknown now, and erasing the patient would orphan their entry.
  expect((await therapist.get('/permissions')).status).toBe(401);
  expect(outcome(await admin.delete(`/user/${patient.user.id}`))).toBe('409 IN_USE_BY_ABSENT_MODULE');

  await server.restart({}, {});
  expect((await therapist.get(`/journal-entries/${entry.id}`)).response).toMatchObject({
    id: entry.id,
    emotion: entry.emotion,
  });
  expect((await admin.get(`/client/${client.id}`)).response).toEqual(client);
});

const without = (...absent) => only(config.modules.filter((name) => !absent.includes(name)));

test('what happens while modules are left out loses nothing of theirs, and is caught up when they return', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { admin } = server;
  const permissions = { user: ['read', 'update'], emotions: ['read'] };
  const profile = (name, more = {}) =>
    admin.create('/permission-profile', { name, scope: 'all', permissions: { ...permissions, ...more } });
  const manager = await server.signInAs('user', { profileId: (await profile('Managers')).id });
  const readers = await profile('Readers', { journalEntries: ['read'] });
  const reader = await server.signInAs('user', { profileId: readers.id });
  const therapist = await server.signInAs('therapist');
  const gone = await server.signInAs('user', { firstName: 'Zebulon', email: 'zebulon@example.org' });
  const group = await gone.create('/chat', { memberIds: [admin.user.id], title: 'About Zebulon' });
  await admin.post(`/chat/${group.id}/leave`);
  const software = await admin.create('/client-platform', { name: 'Portal' });
  await admin.put(`/user/${reader.user.id}`, { softwareIds: [software.id] });
  await admin.delete(`/client-platform/${software.id}`);
  const restore = () => admin.post(`/trash/software/${software.id}/restore`);

  await server.restart({}, without('audit', 'wellbeing', 'chat', 'sso', 'billing'));
  expect(outcome(await restore())).toBe('409 RESTORE_NEEDS_ABSENT_MODULE');
  for (const { user } of [reader, therapist])
    expect(outcome(await manager.put(`/user/${user.id}`, { lastName: 'Changed' }))).toBe('403 HOLDS_MORE');
  expect(outcome(await manager.put(`/user/${manager.user.id}`, { profileId: readers.id }))).toBe('403 GRANTS_MORE');
  expect(outcome(await admin.delete(`/user/${gone.user.id}`))).toBe('200');
  await Promise.all(server.app.features.flatMap(({ jobs = [] }) => jobs.map(({ name }) => server.app.jobs.wake(name))));
  expect([...server.app.jobs.failures]).toEqual([]);
  const [archive, DATA_DIR] = [join(testFolder(), 'backup.tar'), testFolder()];
  const { rows } = await backUp(server.app, server.app.settings, archive);
  const elsewhere = { ...server.app.settings, DATA_DIR, DATABASE_URL: undefined };
  expect(await restoreBackup(server.app, elsewhere, archive)).toMatchObject({ rows });

  await server.restart({}, {});
  expect(outcome(await restore())).toBe('200');
  expect((await admin.get(`/user/${reader.user.id}`)).response.softwareIds).toEqual([software.id]);
  for (let run = 0; run < 2; run++) await server.app.jobs.wake('missed-erasures');
  const all = (table) => server.app.store.db.selectFrom(table).selectAll().execute();
  expect(JSON.stringify([await all('systemEvent'), await all('chat')])).not.toMatch(/zebulon/i);
  expect((await all('systemEvent')).filter(({ action }) => action === 'erase')).toHaveLength(1);
  expect((await verifyChain(server.app, [])).intact).toBe(true);
});

test('a row does not pass through the trash without the value that an absent module gave it', async () => {
  const extension = 'x-extends: emotion\nproperties:\n  isCore: { type: boolean, default: false }\n';
  const extended = only(config.modules, { 'emotion.yaml': extension });
  const server = await startServer({}, { described: extended });
  onTestFinished(() => server.stop());
  const add = async (title, isCore) => (await server.admin.create('/emotion', { title, isCore })).id;
  const [set, deleted, plain] = [await add('Awe', true), await add('Rage', true), await add('Calm', false)];
  await server.admin.delete(`/emotion/${deleted}`);

  const { catalog, description } = project;
  const stored = replay(sealedFiles(extended.migrationFolder));
  const waiting = { waitingFields: waitingFields(stored, { 'emotion.isCore': 'extras' }, catalog) };
  await server.restart({}, { ...extended, description, catalog: { ...catalog, ...waiting } });
  const restore = async (id) => outcome(await server.admin.post(`/trash/emotion/${id}/restore`));
  expect(outcome(await server.admin.delete(`/emotion/${set}`))).toBe('409 IN_USE_BY_ABSENT_MODULE');
  expect(await restore(deleted)).toBe('409 RESTORE_NEEDS_ABSENT_MODULE');
  expect([outcome(await server.admin.delete(`/emotion/${plain}`)), await restore(plain)]).toEqual(['200', '200']);
});

test("a project adds a field, a column and a grant to a module's entity", async () => {
  const extension = `
x-extends: emotion
x-resource: { columns: [title, intensity], grants: { auditor: [read] } }
properties:
  intensity: { type: integer, maximum: 5, x-after: title }
`;
  const server = await startServer({}, { described: only(config.modules, { 'emotion.yaml': extension }) });
  onTestFinished(() => server.stop());
  expect(server.app.entity('emotion').columns.slice(0, 4)).toEqual(['image', 'title', 'intensity', 'description']);
  await server.admin.create('/emotion', { title: 'Awe', intensity: 4 });
  expect((await server.admin.post('/emotion', { title: 'Rage', intensity: 6 })).body.errors).toMatchObject([
    { param: 'intensity' },
  ]);
  const auditor = await server.signInAs('auditor');
  expect((await auditor.get('/emotion?intensity=4')).response.rows).toMatchObject([{ title: 'Awe' }]);
});

test.each([
  ['x-extends: nothing\n', 'more.yaml:1: there is no entity "nothing"'],
  ['x-extends: user\nproperties:\n  email: { type: string }\n', 'more.yaml:3: user has "email" already'],
  ['x-extends: user\nx-resource:\n  route: /people\n', 'more.yaml:3: "route" is set already'],
  ['x-extends: user\nx-resource:\n  columns: [shoeSize]\n', 'more.yaml:3: "shoeSize" is not a readable field'],
  [
    'x-extends: user\nproperties:\n  petId: { type: integer, x-reference: pet }\n',
    'more.yaml:3: petId: there is no entity',
  ],
  ['x-extends: user\nx-resource:\n  grants: { editr: all }\n', 'more.yaml:3: the name "editr"'],
])('a mistake in an extension names its own file and line: %j', (text, message) => {
  expect(() => describedWith({ 'more.yaml': text })).toThrow(message);
});

test.each([
  [['identity', 'chat'], '"chat" needs "wellbeing" to be listed before it'],
  [['identity', 'biling'], 'there is no module "biling"'],
  [['identity', 'identity'], 'listed twice'],
  [[], 'no module has accounts'],
])('the config %j is refused', (modules, message) => {
  expect(() => describedWith({}, { modules })).toThrow(message);
});
