import { expect, test } from 'vitest';
import { everyRow, fetchRows } from '../../src/engine/server/resource/read';
import { storedFields } from '../../src/engine/server/resource/rows';
import { signIn } from '../support/api';
import { catalog, entityNamed, hasModule } from '../support/project';
import { serverForFile } from '../support/server';

const server = await serverForFile({}, { demo: true });
const password = /the password (\S+)/.exec(server.app.notices.join('\n'))[1];
const demoAs = (profile) => signIn(server.url, { email: `${profile}@demo.example`, password });
const [admin, auditor] = [await demoAs('administrator'), await demoAs('auditor')];
const { db } = server.app.store;

const entities = Object.values(catalog.entities).filter(({ large }) => !large);
const rowsOf = (entity) => fetchRows({ app: server.app, db }, entity, everyRow(db, entity).orderBy('id'));

/** Every stored value of every entity, but for the time of the last change and the order of links. */
async function everything() {
  const all = {};
  for (const entity of entities) {
    const names = storedFields(entity).flatMap(({ name }) => (name === 'updatedAt' ? [] : name));
    all[entity.name] = (await rowsOf(entity)).map((row) =>
      Object.fromEntries(names.map((name) => [name, Array.isArray(row[name]) ? row[name].toSorted() : row[name]])),
    );
  }
  return all;
}

function remove(name, id, caller = admin) {
  const { method, path, id: place } = entityNamed(name).calls.delete;
  const address = path.replace('/api/v1', '').replace(/\{\w+\}/, id) + (place === 'query' ? `?id=${id}` : '');
  return caller.request(method, address, place === 'body' ? { id } : undefined);
}
const restore = (name, id) => admin.post(`/trash/${name}/${id}/restore`);
const effectsOf = async (name, ids, caller = admin) => (await caller.get(`/deletion/${name}?ids=${ids}`)).response;

async function succeed(...steps) {
  for (const [step, name, id] of steps) expect((await step(name, id)).body, name).toMatchObject({ status: 200 });
}

// Licenses hold their clients and software back.
if (hasModule('licensing'))
  for (const { id } of await rowsOf(entityNamed('license'))) await succeed([remove, 'license', id]);

test('a delete takes what it said it would, and a restore gives every entity back whole', async () => {
  const before = await everything();
  const takenAlong = new Set();
  for (const { name } of entities.filter(({ trash, calls }) => trash && calls.delete)) {
    for (const { id } of before[name].slice(0, 3)) {
      const effects = await effectsOf(name, id);
      const { status, body } = await remove(name, id);
      if (status !== 200) {
        if (body.message === 'IN_USE') expect(effects).toContainEqual(expect.objectContaining({ effect: 'restrict' }));
        continue;
      }
      const after = await everything();
      for (const { name: other } of entities) {
        const said = effects.find(({ entity, effect }) => entity === other && effect === 'cascade')?.count ?? 0;
        expect(before[other].length - after[other].length, `${other} with ${name}`).toBe(said + Number(other === name));
      }
      for (const { entity, effect } of effects) takenAlong.add(`${name}: ${effect} ${entity}`);
      await succeed([restore, name, id]);
      expect(await everything(), `${name} ${id}`).toEqual(before);
    }
  }
  expect([...takenAlong]).toEqual(
    expect.arrayContaining(['software: cascade installation', 'software: cascade version', 'software: clear client']),
  );
});

test('a client and its software come back whole in any order', async () => {
  const { clientId, softwareId } = (await rowsOf(entityNamed('installation')))[0];
  for (const { id } of (await rowsOf(entityNamed('user'))).filter((user) => user.clientId === clientId))
    await succeed([remove, 'user', id]);
  const before = await everything();
  const pair = [
    ['client', clientId],
    ['software', softwareId],
  ];
  for (const going of [pair, pair.toReversed()]) {
    for (const coming of [pair, pair.toReversed()]) {
      await succeed(...going.map((row) => [remove, ...row]));
      await succeed(...coming.map((row) => [restore, ...row]));
      expect(await everything(), `deleted ${going}; restored ${coming}`).toEqual(before);
    }
  }
});

test('an entry that does not say whether it went with its parent is judged by its place in the trash', async () => {
  const client = await admin.create('/client', { name: 'Old clinic' });
  const add = (ipaddress) => admin.create('/white-listed-ip', { clientId: client.id, ipaddress });
  const [earlier, along] = [await add('192.0.2.1'), await add('192.0.2.2')];
  await succeed([remove, 'whitelistedIp', earlier.id], [remove, 'client', client.id]);
  await server.asSystem((work) => work.db.updateTable('trash').set({ cascaded: null, links: null }).execute());
  await succeed([restore, 'client', client.id]);
  expect((await admin.get(`/white-listed-ip/client/${client.id}`)).response.rows).toMatchObject([{ id: along.id }]);
});

test("the trash under a parent holds that parent's rows alone, and the whole trash names each row's", async () => {
  const clients = [await admin.create('/client', { name: 'North' }), await admin.create('/client', { name: 'South' })];
  for (const { id: clientId } of clients) {
    const { id } = await admin.create('/white-listed-ip', { clientId, ipaddress: '192.0.2.9' });
    await succeed([remove, 'whitelistedIp', id]);
  }
  const listed = async (query) => (await admin.get(`/trash/whitelistedIp?${query}`)).response;
  expect(await listed(`clientId=${clients[0].id}`)).toMatchObject({ count: 1, rows: [{ owner: 'North' }] });
  expect((await listed('q=192.0.2.9')).rows.map(({ owner }) => owner)).toEqual(['South', 'North']);
  expect((await admin.get('/trash/whitelistedIp?clientId=x')).status).toBe(400);
});

test('only who may delete a row learns what goes with it', async () => {
  const entries = await rowsOf(entityNamed('journalEntry'));
  const count = entries.filter(({ userId }) => userId === entries[0].userId).length;
  expect(await effectsOf('user', entries[0].userId)).toContainEqual({
    entity: 'journalEntry',
    effect: 'cascade',
    count,
  });
  expect((await auditor.get(`/deletion/user?ids=${entries[0].userId}`)).status).toBe(403);
  expect((await admin.get('/deletion/user?ids=1,x')).status).toBe(400);
});

test("an event's ids have names, but a person's only for those who may read the account", async () => {
  const namesOf = async (performedOn, objectId, caller) => {
    const { events } = (await caller.get(`/event-viewer?performedOn=${performedOn}&objectId=${objectId}`)).response;
    return (await caller.get(`/event-viewer/${events[0].id}/names`)).response.map(({ name }) => name);
  };
  const emotion = await admin.create('/emotion', { title: 'Awe' });
  const feeling = await admin.create('/second-emotion', { title: 'Small', emotionId: emotion.id });
  await succeed([remove, 'secondEmotion', feeling.id]);
  expect(await namesOf('secondEmotion', feeling.id, auditor)).toEqual(['Small', 'Awe']);
  const { user } = await server.signInAs('user', { lastName: 'Quill' });
  expect([await namesOf('user', user.id, admin), await namesOf('user', user.id, auditor)]).toEqual([['Sam Quill'], []]);
});

test('a count fetches no row and leaves no read event', async () => {
  const fresh = await demoAs('administrator');
  const reads = async () => (await fresh.get('/event-viewer?action=read&size=0')).response.totalItems;
  const before = await reads();
  const count = (await rowsOf(entityNamed('journalEntry'))).length;
  expect((await fresh.get('/journal-entries?size=0')).response).toEqual({ rows: [], count });
  expect(await reads()).toBe(before);
  await fresh.get('/journal-entries?size=1');
  expect(await reads()).toBe(before + 1);
});
