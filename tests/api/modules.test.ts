import { expect, onTestFinished, test } from 'vitest';
import engine from '../../src/engine/server/features';
import config from '../../src/haven.config';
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
