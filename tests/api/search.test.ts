import { catalog, hasModule } from '../support/project';
import { expect, test } from 'vitest';
import { insertMany } from '../../src/engine/server/resource/typed';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;

async function found(path, query, name = 'id', caller = admin) {
  const { status, response } = await caller.get(`${path}?${new URLSearchParams(query)}`);
  expect(status).toBe(200);
  return Object.values(response)
    .find(Array.isArray)
    .map((row) => row[name]);
}

const therapist = await server.signInAs('therapist', {
  firstName: 'Ingrid',
  lastName: 'Øster',
  email: 'io@north.example',
});
const helene = await server.signInAs('user', {
  firstName: 'Hélène',
  lastName: 'Moreau',
  therapistId: therapist.user.id,
});
await server.signInAs('user', { firstName: 'Майя', lastName: 'Королёва', phoneNumber: '+12025550199' });
await server.signInAs('user', { firstName: 'Luc', lastName: 'Moreau' });

test.each([
  ['Hélène Moreau', ['Hélène']],
  ['moreau  helene', ['Hélène']],
  ['королева', ['Майя']],
  ['маия', []],
  ['helene королева', []],
  ['oster', ['Hélène', 'Ingrid']],
  ['moreau ingrid', ['Hélène']],
  ['helene ng', ['Hélène']],
  ['luc ng', []],
  ['north.example', ['Ingrid']],
  ['\u202d+1 (202) 555‑0199\u202c', ['Майя']],
])('the search %j finds the users %j', async (q, names) => {
  expect(await found('/user', { q, sort: 'firstName' }, 'firstName')).toEqual(names);
});

if (hasModule('licensing'))
  test('a license is found by the name of its client, but only for those who may read clients', async () => {
    const client = await admin.create('/client', { name: 'Société Acme', description: 'wholesale' });
    const other = await admin.create('/client', { name: 'Bluefin' });
    const software = await admin.create('/client-platform', { name: 'Ledger' });
    const ids = [];
    for (const { id: clientId } of [client, other]) {
      await admin.create('/clients-software-submodule', { clientId, softwares: [software.id], submodules: [] });
      const terms = { clientId, softwareId: software.id, licenseLimit: 1, expiryDate: '2099-01-01' };
      ids.push((await admin.create(catalog.entities.license.calls.create.path.replace('/api/v1', ''), terms)).id);
    }
    const path = catalog.entities.license.calls.list.path.replace('/api/v1', '');
    expect(await found(path, { q: 'ledger societe' })).toEqual([ids[0]]);
    expect(await found(path, { q: 'wholesale' })).toEqual([]);
    expect(await found('/client', { q: 'ledger blue' })).toEqual([other.id]);

    const { id: profileId } = await admin.create('/permission-profile', {
      name: 'Licenses alone',
      scope: 'all',
      permissions: { license: ['read'] },
    });
    const clerk = await server.signInAs('editor', { profileId });
    expect(await found(path, {}, 'id', clerk)).toHaveLength(2);
    expect(await found(path, { q: 'societe' }, 'id', clerk)).toEqual([]);
  });

test('a name that is out of reach finds nothing', async () => {
  const entry = await helene.create('/journal-entries', { emotion: 'Joy', description: 'A long walk' });
  expect(await found('/journal-entries', { q: 'walk helene' }, 'id', therapist)).toEqual([entry.id]);
  const client = await admin.create('/client', { name: 'Harbour' });
  await admin.put(`/user/${helene.user.id}`, { clientId: client.id });
  const manager = await server.signInAs('client', { clientId: client.id });
  expect(await found('/user', { q: 'helene' }, 'firstName', manager)).toEqual(['Hélène']);
  for (const q of ['ingrid', 'helene ng']) expect(await found('/user', { q }, 'firstName', manager)).toEqual([]);
});

test('a word that very many referenced names hold misses none of their rows', async () => {
  await server.asSystem(async (work) => {
    const titles = Array.from({ length: 520 }, (_, index) => ({ title: `Parent ${index}` }));
    const parents = await insertMany(work, 'emotion', titles);
    await insertMany(
      work,
      'secondEmotion',
      parents.map(({ id }) => ({ title: 'Child', emotionId: id })),
    );
  });
  expect((await admin.get('/second-emotion?q=child+parent&size=0')).response).toEqual({ rows: [], count: 520 });
  expect(await found('/second-emotion', { q: 'parent 519' })).toHaveLength(1);
});

test('every list takes a search of several words, and one of very many', async () => {
  const many = Array.from({ length: 70 }, (_, index) => (0xabcdef + index).toString(16)).join(' ');
  for (const { calls, list } of Object.values(catalog.entities)) {
    if (!calls.list || calls.list.path.includes('{') || list.dialect === 'simple-rest') continue;
    for (const q of ['ledger a helene', 'e o', many, '\u200b']) {
      const { status } = await admin.get(`${calls.list.path.replace('/api/v1', '')}?${new URLSearchParams({ q })}`);
      expect(status, `${calls.list.path} ${q}`).toBe(200);
    }
  }
});

test('the search across screens takes words in any order, and offers matching names first', async () => {
  const titles = async (q) =>
    (await admin.get(`/search?${new URLSearchParams({ q })}`)).response.map(({ title }) => title);
  expect((await titles('moreau helene'))[0]).toBe('Hélène Moreau');
  const patients = [...'abcdef'].map((letter) => ({
    firstName: 'Pat',
    lastName: letter,
    email: `${letter}@example.org`,
    roleId: 4,
    therapistId: therapist.user.id,
  }));
  await server.asSystem((work) => insertMany(work, 'user', patients));
  expect((await titles('oster'))[0]).toBe('Ingrid Øster');
});

test('_contains looks in its own field alone', async () => {
  await admin.create('/gallery', { title: 'Café by the sea', description: 'Morning' });
  await admin.create('/gallery', { title: 'Morning', description: 'A café' });
  expect(await found('/gallery', { title_contains: 'CAFE' }, 'title')).toEqual(['Café by the sea']);
  expect(await found('/gallery', { description_contains: 'cafe' }, 'title')).toEqual(['Morning']);
  expect((await admin.get('/gallery?id_contains=1')).status).toBe(400);
});

test('text that looks the same is taken, and text that does not is free', async () => {
  await admin.create('/perception', { title: 'Agent’s café 7' });
  const statusOf = async (title) => (await admin.post('/perception', { title })).status;
  for (const title of ["agent's cafe\u0301 7", 'Agent’s\u00a0 café 7\u200b', '\u0410gent’s café 7'])
    expect(await statusOf(title), title).toBe(409);
  expect([await statusOf('Agent’s café 007'), await statusOf('\u200b\u202c')]).toEqual([200, 400]);
});

test('addresses sort as numbers, and pasted values lose what cannot be seen', async () => {
  const path = catalog.entities.ipFilter.path.replace('/api/v1', '');
  for (const ipaddress of ['203.0.113.100', '\u202a203.0.113.9\u202c', '203.0.113.20'])
    await admin.create(path, { ipaddress });
  expect(await found(path, { sort: 'ipaddress' }, 'ipaddress')).toEqual([
    '203.0.113.9',
    '203.0.113.20',
    '203.0.113.100',
  ]);

  const pasted = { phoneNumber: '\u202d+1 (202) 555‑0147\u202c', email: '\u200bnew@example.org\u200e' };
  expect(await admin.create('/user', { firstName: 'Pat', lastName: 'Lee', roleId: 4, ...pasted })).toMatchObject({
    phoneNumber: '+12025550147',
    email: 'new@example.org',
  });
});
