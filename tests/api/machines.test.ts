import { expect, test } from 'vitest';
import { apiClient, form } from '../support/api';
import { serverForFile } from '../support/server';
import { build, customerOf, refusal, sha256, uniqueName } from '../support/vendor';

const server = await serverForFile();
const { admin } = server;

const newCustomer = (terms?) => customerOf(() => server.url, admin, terms);
const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);

/** An account whose profile has exactly these permissions. */
async function staff(permissions, scope = 'all', values = {}) {
  const profile = await admin.create('/permission-profile', { name: uniqueName('Staff'), scope, permissions });
  return server.signInAs('editor', { profileId: profile.id, ...values });
}

test('a vendor ships and licenses a build; a machine installs and activates it, until it is refused', async () => {
  const { software, client, license, machine, seat } = await newCustomer({ licenseLimit: 2 });
  const buildFile = await build();
  const release = { softwareId: software.id, platform: 'Linux', releaseNotes: 'Faster' };
  await admin.create('/version', form({ ...release, versionNumber: '1.1.0', buildFile }));

  const latest = (await machine.get(`/latest-version?softwareId=${software.id}&platform=linux`)).response;
  expect(latest).toMatchObject({ versionNumber: '1.1.0', releaseNotes: 'Faster', platform: 'Linux' });
  const { body } = await machine.get(latest.build.url.split('/api/v1')[1]);
  expect([sha256(body), sha256(Buffer.from(await buildFile.arrayBuffer()))]).toEqual([
    latest.build.sha256,
    latest.build.sha256,
  ]);
  const { createdAt } = await machine.create('/install-software', { versionId: latest.id, machineId: 'one' });
  expect((await admin.get(`/install-software/client/${client.id}`)).response.rows).toMatchObject([
    { softwareId: software.id, version: { versionNumber: '1.1.0' }, machineId: 'one' },
  ]);
  expect((await admin.get(`/version/${latest.id}`)).response.installedAt).toBe(createdAt);

  expect((await seat('activate', 'one')).response).toMatchObject({ status: 'active', seatsUsed: 1, instanceLimit: 2 });
  expect((await seat('activate', 'ONE')).response.seatsUsed).toBe(1);
  await seat('activate', 'two');
  expect(refusal(await seat('activate', 'three'))).toBe('409 LICENSE_LIMIT_REACHED');
  expect((await seat('release', 'two')).response.seatsUsed).toBe(1);
  expect(refusal(await seat('check', 'two'))).toBe('404 INSTANCE_NOT_ACTIVE');
  expect((await seat('activate', 'three')).status).toBe(200);
  expect(refusal(await seat('activate', 'two'))).toBe('409 LICENSE_LIMIT_REACHED');

  await admin.put('/license', { id: license.id, expiryDate: day(-1) });
  for (const action of ['check', 'activate']) expect(refusal(await seat(action, 'one'))).toBe('403 LICENSE_EXPIRED');
  await admin.put('/license', { id: license.id, expiryDate: day(0) });
  expect((await seat('check', 'one')).status).toBe(200);
  await admin.put(`/client/is-freeze/${client.id}`, { isFreeze: true });
  expect(refusal(await seat('check', 'one'))).toBe('403 CLIENT_FROZEN');
});

test('25 machines activate a 3-seat license at once, and exactly 3 get a seat', async () => {
  const { license, seat } = await newCustomer();
  const answers = await Promise.all(Array.from({ length: 25 }, (_, index) => seat('activate', `machine-${index}`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(3).fill(200), ...Array(22).fill(409)]);
  expect((await admin.get(`/get-license-instance-list/${license.id}`)).response.totalItems).toBe(3);
});

const OBSTACLES = {
  '401 API_KEY_EXPIRED': ({ client }) => admin.put(`/client/api-key-validity/${client.id}`, { days: 0 }),
  '401 INVALID_API_KEY': ({ client }) => admin.put(`/client/api-key/${client.id}`),
  '403 CLIENT_FROZEN': ({ client }) => admin.put(`/client/is-freeze/${client.id}`, { isFreeze: true }),
  '403 INVALID_CLIENT_IP': ({ client }) => admin.put(`/client/whitelist-ip-setting/${client.id}`),
  '403 SOFTWARE_NOT_ASSIGNED': ({ client }) =>
    admin.post('/clients-software-submodule', { clientId: client.id, softwares: [] }),
  '403 SOFTWARE_EXPIRED': ({ software }) => admin.put(`/client-platform/${software.id}`, { expiryDate: day(-1) }),
};

test.each(Object.keys(OBSTACLES))('every call of a machine is refused with %s', async (expected) => {
  const customer = await newCustomer();
  const { software, version, license, machine, seat } = customer;
  const everyCall = async () => [
    await machine.get(`/latest-version?softwareId=${software.id}`),
    await machine.get(`/version/download/${version.id}`),
    await machine.get(`/license/download/${license.id}`),
    await machine.post('/install-software', { versionId: version.id }),
    await seat('activate', 'one'),
    await seat('check', 'one'),
    await seat('release', 'one'),
  ];
  expect((await everyCall()).map(({ status }) => status)).toEqual(Array(7).fill(200));
  expect((await OBSTACLES[expected](customer)).status).toBe(200);
  expect((await everyCall()).map(refusal)).toEqual(Array(7).fill(expected));
});

test("a key opens neither another client's license nor any call of the console", async () => {
  const [mine, theirs] = [await newCustomer(), await newCustomer()];
  const foreign = await mine.machine.post('/activate-license', { licenseId: theirs.license.id, machineId: 'one' });
  expect(refusal(foreign)).toBe('404 ENTITY_DOES_NOT_EXIST');
  expect((await mine.machine.get(`/license/download/${theirs.license.id}`)).status).toBe(404);
  expect((await mine.machine.get(`/client/${mine.client.id}`)).status).toBe(401);
  expect(refusal(await admin.get('/latest-version?softwareId=1'))).toBe('401 MISSING_API_KEY');
  expect(refusal(await mine.seat('activate', ' '))).toBe('400 REQUIRED');
  expect(refusal(await mine.seat('activate', 'a\nb'))).toBe('400 CONTROL_CHARACTERS');
});

test('a submodule is served once it is assigned, and is withdrawn with its software', async () => {
  const { software, client, machine } = await newCustomer();
  const { id } = await admin.create('/software-submodules', {
    softwareId: software.id,
    name: 'Part',
    description: 'A part',
  });
  const version = await admin.create(
    '/submodule-version',
    form({ submoduleId: id, versionNumber: '3.0', file: await build() }),
  );
  const assign = (softwares) =>
    admin.post('/clients-software-submodule', { clientId: client.id, softwares, submodules: [id] });
  expect(refusal(await machine.get(`/submodule-version/download/${version.id}`))).toBe('403 SUBMODULE_NOT_ASSIGNED');
  expect(refusal(await assign([]))).toBe('400 SUBMODULE_WITHOUT_SOFTWARE');
  await assign([software.id]);
  expect((await machine.get(`/latest-version?submoduleId=${id}`)).response.id).toBe(version.id);
  expect((await machine.get(`/submodule-version/download/${version.id}`)).status).toBe(200);
  expect(await machine.create('/install-software', { submoduleVersionId: version.id })).toMatchObject({
    softwareId: software.id,
    submoduleId: id,
  });
  expect((await admin.get(`/client/software/${client.id}`)).response.rows).toMatchObject([{ id: software.id }]);
  expect((await admin.get(`/client/${client.id}/software/${software.id}/submodule`)).response.rows).toMatchObject([
    { id },
  ]);
  await assign([]);
  expect((await admin.get(`/clients-software-submodule/${client.id}`)).response).toEqual({
    clientId: client.id,
    softwares: [],
    submodules: [],
  });
});

test("a machine gets its own platform's build before the one for any", async () => {
  const { software, machine } = await newCustomer();
  for (const [architecture, versionNumber] of [
    ['x64', '2.0'],
    ['arm64', '3.0'],
  ])
    await admin.create('/version', { softwareId: software.id, platform: 'Windows', architecture, versionNumber });
  const ask = (query) => machine.get(`/latest-version?softwareId=${software.id}&${query}`);
  expect((await ask('platform=Windows&architecture=arm64')).response.versionNumber).toBe('3.0');
  expect((await ask('platform=Mac')).response.versionNumber).toBe('1.0.0');
  expect(refusal(await ask('platform=Windows'))).toBe('400 AMBIGUOUS_PLATFORM');
});

test('a key is regenerated and restored, shown only with the right, and nowhere in the clear', async () => {
  const { client, software } = await newCustomer();
  const statusWith = async (key) =>
    (await apiClient(server.url, undefined, { 'x-api-key': key }).get(`/latest-version?softwareId=${software.id}`))
      .status;
  expect(refusal(await admin.get(`/client/previous-api-key/${client.id}`))).toBe('409 NO_PREVIOUS_API_KEY');
  const keys = [client.apiKey, (await admin.put(`/client/api-key/${client.id}`)).response.apiKey];
  expect(await Promise.all(keys.map(statusWith))).toEqual([401, 200]);
  expect((await admin.get(`/client/previous-api-key/${client.id}`)).response.apiKey).toBe(keys[0]);
  expect(await Promise.all(keys.map(statusWith))).toEqual([200, 401]);
  const { apiKeyExpiresAt } = (await admin.put(`/client/api-key-validity/${client.id}`, { days: 30 })).response;
  expect(Math.round((Date.parse(apiKeyExpiresAt) - Date.now()) / 86_400_000)).toBe(30);

  const clerk = await staff({ client: ['read', 'update'] });
  const { db } = server.app.store;
  const seen = JSON.stringify([
    (await clerk.get('/client')).body,
    String((await admin.get('/client/export')).body),
    await db.selectFrom('client').selectAll().execute(),
    await db.selectFrom('systemEvent').selectAll().execute(),
  ]);
  expect([seen.includes(client.name), ...keys.map((key) => seen.includes(key))]).toEqual([true, false, false]);
  for (const [path, body] of [
    [`/client/api-key/${client.id}`],
    [`/client/is-freeze/${client.id}`, { isFreeze: true }],
    ...[{ isFreeze: true }, { whitelistEnabled: true }, { apiKeyValidity: 9 }].map((values) => [
      `/client/${client.id}`,
      values,
    ]),
  ])
    expect((await clerk.put(path, body)).status).toBe(403);
});

test('an account that is kept to its client sees only what is assigned to that client', async () => {
  const [mine, theirs] = [await newCustomer(), await newCustomer()];
  const account = await staff({ software: ['read'], version: ['read'], license: ['read'] }, 'client', {
    clientId: mine.client.id,
  });
  expect((await account.get('/client-platform')).response.rows).toMatchObject([{ id: mine.software.id }]);
  expect((await account.get('/get-licenses')).response.items).toMatchObject([{ id: mine.license.id }]);
  expect((await account.get(`/version/download/${mine.version.id}`)).status).toBe(200);
  expect((await account.get(`/version/download/${theirs.version.id}`)).status).toBe(404);
  expect((await account.get(`/get-license-instance-list/${mine.license.id}`)).status).toBe(403);
  expect((await account.get(`/license/copy/${mine.license.id}`)).status).toBe(403);
});

test('the dashboard counts assignments, and downloads but not their resumption', async () => {
  const totals = async (caller) => (await caller.get('/dashboard/clients-softwares/total-count')).response;
  const before = await totals(admin);
  const { software, version, machine } = await newCustomer();
  const other = await admin.create('/client', { name: uniqueName('Other') });
  await admin.put(`/client-platform/${software.id}`, { clientId: other.id });
  await machine.get(`/version/download/${version.id}`);
  await machine.request('GET', `/version/download/${version.id}`, undefined, { range: 'bytes=100-' });
  await (await fetch(version.buildFile)).arrayBuffer();

  expect(await totals(admin)).toEqual({
    totalClients: before.totalClients + 2,
    totalSoftwares: before.totalSoftwares + 1,
  });
  const therapist = await server.signInAs('therapist');
  expect(await totals(therapist)).toEqual({ totalClients: 0, totalSoftwares: 0 });
  for (const path of ['/dashboard/software/total-clients', '/dashboard/software/total-download-requests']) {
    expect((await admin.get(path)).response.rows).toContainEqual({ id: software.id, name: software.name, total: 2 });
    expect((await therapist.get(path)).response.rows).toEqual([]);
  }
});

test('a forwarded address passes the whitelist only under TRUST_PROXY', async () => {
  const { client, software, machine } = await newCustomer();
  await admin.create('/white-listed-ip', { clientId: client.id, ipaddress: '203.0.113.0/24' });
  await admin.put(`/client/whitelist-ip-setting/${client.id}`, { whitelistEnabled: true });
  const ask = () =>
    machine.request('GET', `/latest-version?softwareId=${software.id}`, undefined, {
      'x-forwarded-for': '203.0.113.9',
    });
  expect(refusal(await ask())).toBe('403 INVALID_CLIENT_IP');
  await server.restart({ TRUST_PROXY: 'on' });
  expect((await ask()).status).toBe(200);
});
