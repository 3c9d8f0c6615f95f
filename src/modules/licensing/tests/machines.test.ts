import { expect, test } from 'vitest';
import { apiClient, form } from '../../../../tests/support/api';
import { serverForFile } from '../../../../tests/support/server';
import { build, customerOf, refusal, sha256, uniqueName } from '../../../../tests/support/vendor';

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
    await admin.create(
      '/version',
      form({ softwareId: software.id, platform: 'Windows', architecture, versionNumber, buildFile: await build() }),
    );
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

const eventsOn = async (entity, { id }) =>
  (await admin.get(`/event-viewer?performedOn=${entity}&objectId=${id}&sort=id`)).response.events.map(
    ({ description }) => description,
  );

async function releases() {
  const customer = await newCustomer();
  const { software, machine } = customer;
  return {
    ...customer,
    publish: async (versionNumber, values = {}) =>
      admin.create(
        '/version',
        form({ softwareId: software.id, versionNumber, buildFile: await build(100), ...values }),
      ),
    async offered(query = '') {
      const answer = await machine.get(`/latest-version?softwareId=${software.id}&${query}`);
      return answer.response?.versionNumber ?? refusal(answer);
    },
  };
}

test('until the latest version has its build, machines keep what they were offered', async () => {
  const { version, publish, offered } = await releases();
  await publish('2.0');
  await publish('2.1', { buildFile: null });
  expect(await offered()).toBe('2.0');
  await publish('1.0', { buildFile: null, platform: 'Linux' });
  expect(await offered('platform=Linux')).toBe('2.0');

  await admin.put(`/version/${version.id}`, { isLatest: true });
  await publish('2.5', { isLatest: false });
  const { id } = await publish('3.0', { buildFile: null });
  expect(await offered()).toBe('1.0.0');
  await admin.put(`/version/${id}`, form({ buildFile: await build(100) }));
  expect(await offered()).toBe('3.0');
});

test('any version can be withdrawn from machines, also the only one', async () => {
  const { version, machine, publish, offered } = await releases();
  const withdraw = ({ id }, isWithdrawn = true) => admin.put(`/version/${id}`, { isWithdrawn });
  const second = await publish('2.0');
  expect((await withdraw(second)).response).toMatchObject({ isWithdrawn: true, isLatest: false });
  expect(await offered()).toBe('1.0.0');
  expect(refusal(await machine.get(`/version/download/${second.id}`))).toBe('404 VERSION_WITHDRAWN');
  expect((await admin.get(`/version/download/${second.id}`)).status).toBe(200);
  expect(refusal(await admin.put(`/version/${second.id}`, { isLatest: true }))).toBe('409 VERSION_WITHDRAWN');

  await admin.delete(`/version/${second.id}`);
  await withdraw(version);
  expect(await offered()).toBe('404 NO_VERSION_PUBLISHED');
  await withdraw(version, false);
  expect(await offered()).toBe('1.0.0');
  await withdraw(version);
  expect((await admin.delete(`/version/${version.id}`)).status).toBe(200);
});

test("a version's platform can be corrected, and each line keeps one latest", async () => {
  const { software, publish, offered } = await releases();
  const move = ({ id }, platform) => admin.put(`/version/${id}`, { platform, architecture: 'riscv' });
  const onMac = (number) => publish(number, { platform: 'Mac', architecture: 'riscv' });
  const both = async () => [await offered('platform=Mac'), await offered('platform=Linux')];
  expect((await move(await onMac('2.0'), 'Linux')).response).toMatchObject({ platform: 'Linux', isLatest: true });
  expect(await both()).toEqual(['1.0.0', '2.0']);
  const [low, same, high] = [await onMac('1.5'), await onMac('2.0'), await onMac('3.0')];
  expect(refusal(await move(same, 'Linux'))).toBe('409 VERSION_ALREADY_EXISTS');
  await move(high, 'Linux');
  await move(low, 'Linux');
  expect(await both()).toEqual(['2.0', '3.0']);
  expect((await admin.get(`/version/software/${software.id}?isLatest=true`)).response.count).toBe(3);
});

test('an install that is reported twice is one, and a return to it another', async () => {
  const { client, version, machine, publish } = await releases();
  const report = async ({ id }, machineId?) =>
    (await machine.create('/install-software', { versionId: id, machineId })).id;
  const [first, again] = await Promise.all([report(version, 'one'), report(version, 'ONE')]);
  expect(again).toBe(first);
  expect(await report(version)).toBe(await report(version));
  await report(version, 'two');
  await report(await publish('2.0'), 'one');
  await report(version, 'one');
  expect((await admin.get(`/install-software/client/${client.id}`)).response.count).toBe(5);
});

test('a key that follows one ended by a validity of 0 works, and the trail tells what happened to each', async () => {
  const { client, software, machine } = await newCustomer();
  const path = `/latest-version?softwareId=${software.id}`;
  await admin.put(`/client/api-key-validity/${client.id}`, { days: 0 });
  await machine.get(path);
  const { apiKey, apiKeyValidity } = (await admin.put(`/client/api-key/${client.id}`)).response;
  expect([(await apiClient(server.url, undefined, { 'x-api-key': apiKey }).get(path)).status, apiKeyValidity]).toEqual([
    200, 365,
  ]);
  await machine.get(path);
  await admin.get(`/client/previous-api-key/${client.id}`);
  expect((await eventsOn('client', client)).slice(-3)).toEqual(
    ['Changed the key validity', 'Regenerated the API key', 'Restored the previous API key'].map(
      (deed) => `${deed} of Client ${client.name}`,
    ),
  );
  await expect
    .poll(async () => (await admin.get(`/event-viewer?action=refusal&sort=id&q=${client.name}`)).response.events)
    .toMatchObject([
      { user: `${client.name} (API key)`, description: expect.stringContaining('API_KEY_EXPIRED') },
      { user: `${client.name} (previous API key)`, description: expect.stringContaining('INVALID_API_KEY') },
    ]);
});

test("a version's events name its software, and a replaced build both hashes", async () => {
  const { software, version } = await newCustomer();
  const replaced = (await admin.put(`/version/${version.id}`, form({ buildFile: await build(100) }))).response;
  const [before, after] = [version, replaced].map(({ buildFileInfo }) => buildFileInfo.sha256);
  expect(await eventsOn('version', version)).toEqual([
    `Created Version 1.0.0 of ${software.name}: SHA-256 ${before}`,
    `Replaced the build of Version 1.0.0 of ${software.name}: SHA-256 ${before} → ${after}`,
  ]);
});

test('a software that is made for another client is withdrawn from the former on request', async () => {
  const clients = [];
  for (const name of ['A', 'B', 'C']) clients.push(await admin.create('/client', { name: uniqueName(name) }));
  const { id } = await admin.create('/client-platform', { name: uniqueName('App'), clientId: clients[0].id });
  await admin.put(`/client-platform/${id}`, { clientId: clients[1].id });
  await admin.put(`/client-platform/${id}`, { clientId: clients[2].id, withdrawFromFormerClient: true });
  const assigned = clients.map(async (client) => (await admin.get(`/client/${client.id}`)).response.softwareIds);
  expect(await Promise.all(assigned)).toEqual([[id], [], [id]]);
});

test('a list of assignments is refused from a stale copy, and taken whole without a version', async () => {
  const { client, software } = await newCustomer();
  const assign = (values) =>
    admin.post('/clients-software-submodule', { clientId: client.id, softwares: [], ...values });
  expect(refusal(await assign({ updatedAt: client.updatedAt }))).toBe('409 CHANGED_MEANWHILE');
  expect((await admin.get(`/client/${client.id}`)).response.softwareIds).toEqual([software.id]);
  expect((await assign({})).response.softwares).toEqual([]);
});

test.each(['software', 'client'])('a restored %s has its assignments, installs and downloads', async (entity) => {
  const customer = await newCustomer();
  const { client, software, version, license, machine } = customer;
  const part = await admin.create('/software-submodules', {
    softwareId: software.id,
    name: 'Part',
    description: 'A part',
  });
  await admin.create('/clients-software-submodule', { clientId: client.id, submodules: [part.id] });
  await machine.create('/install-software', { versionId: version.id, machineId: 'one' });
  await machine.get(`/version/download/${version.id}`);
  await admin.delete(`/license?id=${license.id}`);
  const state = async () => [
    (await admin.get(`/clients-software-submodule/${client.id}`)).response,
    (await admin.get(`/install-software/client/${client.id}`)).response.rows.map(({ id, versionId, createdAt }) => [
      id,
      versionId,
      createdAt,
    ]),
    (await admin.get('/dashboard/software/total-download-requests')).response.rows,
    (await machine.get(`/latest-version?softwareId=${software.id}`)).response.id,
  ];
  const before = await state();
  const { id } = customer[entity];
  expect((await admin.delete(`/${entity === 'client' ? 'client' : 'client-platform'}/${id}`)).status).toBe(200);
  await admin.create(`/trash/${entity}/${id}/restore`, {});
  expect(await state()).toEqual(before);
});
