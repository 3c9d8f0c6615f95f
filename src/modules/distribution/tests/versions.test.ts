import { generateKeyPairSync } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { form } from '../../../../tests/support/api';
import { serverForFile } from '../../../../tests/support/server';
import { build, refusal, sha256, uniqueName, zipOf } from '../../../../tests/support/vendor';

const server = await serverForFile();
const { admin } = server;

const newSoftware = (values = {}) => admin.create('/client-platform', { name: uniqueName('App'), ...values });
const linux = await admin.create('/platform', { platform: 'Linux', architecture: 'x64' });

const FAMILIES = {
  async version() {
    const { id } = await newSoftware();
    return { path: '/version', parent: { softwareId: id }, list: `/version/software/${id}` };
  },
  async submoduleVersion() {
    const softwareId = (await newSoftware()).id;
    const { id } = await admin.create('/software-submodules', { softwareId, name: 'Part', description: 'A part' });
    return { path: '/submodule-version', parent: { submoduleId: id }, list: `/submodule-version/submodule/${id}` };
  },
};

async function lineOf(family) {
  const { path, parent, list } = await FAMILIES[family]();
  const rows = async (query = '') => (await admin.get(`${list}?${query}`)).response.rows;
  return {
    path,
    publish: (versionNumber, values = {}) => admin.post(path, form({ ...parent, versionNumber, ...values })),
    numbers: async (query) => (await rows(query)).map(({ versionNumber }) => versionNumber),
  };
}

test.each(Object.keys(FAMILIES))('%s numbers rise part by part, on each platform by itself', async (family) => {
  const { path, publish, numbers } = await lineOf(family);
  const { id } = (await publish('1.9.0')).response;
  expect((await publish('1.10.0')).status).toBe(200);
  expect(refusal(await publish('1.9.5'))).toBe('400 NUMERIC_VERSION_NUMBER');
  expect(refusal(await publish('v2'))).toBe('400 NUMERIC_VERSION_NUMBER');
  expect(refusal(await publish('1.10'))).toBe('409 VERSION_ALREADY_EXISTS');
  expect(refusal(await publish('2.0', { versionName: 'a/b' }))).toBe('400 ALPHANUMERIC');
  expect((await publish('1.2.0', { platformId: linux.id })).response).toMatchObject({
    platform: 'Linux',
    architecture: 'x64',
    isLatest: true,
  });
  expect(refusal(await admin.put(`${path}/${id}`, { versionNumber: '1.11.0' }))).toBe('400 NUMERIC_VERSION_NUMBER');
  expect((await admin.put(`${path}/${id}`, { versionNumber: '1.9.1' })).status).toBe(200);
  expect(await numbers('sort=versionNumber')).toEqual(['1.2.0', '1.9.1', '1.10.0']);
  expect(await numbers('isLatest=true')).toEqual(['1.2.0', '1.10.0']);
});

test.each(Object.keys(FAMILIES))('exactly one %s is the latest', async (family) => {
  const { path, publish, numbers } = await lineOf(family);
  expect(refusal(await publish('1.0', { isLatest: false }))).toBe('400 FIRST_VERSION_MUST_BE_LATEST');
  const first = (await publish('1.0')).response;
  const second = (await publish('2.0', { isLatest: false })).response;
  expect(refusal(await admin.delete(`${path}/${first.id}`))).toBe('409 LATEST_VERSION_CANNOT_BE_DELETED');
  expect(refusal(await admin.put(`${path}/${first.id}`, { isLatest: false }))).toBe('409 LATEST_VERSION_REQUIRED');
  await admin.put(`${path}/${second.id}`, { isLatest: true });
  expect(await numbers('isLatest=true')).toEqual(['2.0']);
  expect((await admin.delete(`${path}/${first.id}`)).status).toBe(200);
});

test('racing publishes, promotions and deletes leave rising numbers and one latest', async () => {
  const { publish, numbers } = await lineOf('version');
  const same = await Promise.all(Array.from({ length: 8 }, () => publish('1.0')));
  expect(same.filter(({ status }) => status === 200)).toHaveLength(1);
  const answers = await Promise.all([2, 3, 6, 4, 7, 5, 9, 8].map((major) => publish(`${major}.0`)));
  const published = await numbers('sort=id');
  expect(published).toEqual(published.toSorted());
  const ids = answers.flatMap(({ response }) => response?.id ?? []);
  await Promise.all(
    ids.flatMap((id) => [admin.put(`/version/${id}`, { isLatest: true }), admin.delete(`/version/${id}`)]),
  );
  expect(await numbers('isLatest=true')).toHaveLength(1);
});

test('a version names its platform, which must be one of those assigned', async () => {
  const { id: softwareId } = await newSoftware();
  const publish = (values) => admin.post('/version', { softwareId, versionNumber: '1.0', ...values });
  expect((await publish({ platform: 'mac', architecture: 'arm64' })).response.platform).toBe('Mac');
  expect(refusal(await publish({ platform: 'Linucks' }))).toBe('400 REFERENCE_NOT_FOUND');
  await admin.create('/softwares-platform', { softwareId, platforms: [linux.id] });
  expect(refusal(await publish({ platform: 'Windows' }))).toBe('400 PLATFORM_NOT_ASSIGNED');
  expect((await publish({ platform: 'Linux' })).response.platformId).toBe(linux.id);
  expect((await admin.get(`/software/platform/${softwareId}`)).response.rows).toMatchObject([{ name: 'Linux' }]);
  expect((await admin.get(`/softwares-platform?softwareId=${softwareId}`)).response.rows).toEqual([
    { softwareId, platformId: linux.id, platform: 'Linux', architecture: 'x64' },
  ]);
  expect(refusal(await admin.post('/platform', { name: 'LINUX' }))).toBe('409 PLATFORM_ALREADY_EXISTS');
  expect(refusal(await admin.delete(`/platform/${linux.id}`))).toBe('409 IN_USE');
  expect((await admin.delete(`/client-platform/${softwareId}`)).status).toBe(200);
  expect((await admin.get(`/version?softwareId=${softwareId}`)).response.count).toBe(0);
});

test('a software comes back from the trash with its versions, and the same one is the latest', async () => {
  const { id: softwareId } = await newSoftware();
  for (const [versionNumber, isLatest] of [
    ['1.0', true],
    ['2.0', true],
    ['3.0', false],
  ])
    await admin.create('/version', { softwareId, versionNumber, isLatest });
  await admin.delete(`/client-platform/${softwareId}`);
  await admin.create(`/trash/software/${softwareId}/restore`, {});
  const { rows } = (await admin.get(`/version/software/${softwareId}?sort=versionNumber`)).response;
  expect(rows.map(({ isLatest }) => isLatest)).toEqual([false, true, false]);
});

test('a submodule is changed with its id in the path or in the body', async () => {
  const softwareId = (await newSoftware()).id;
  const { id } = await admin.create('/software-submodules', { softwareId, name: 'One', description: 'First' });
  await admin.put(`/software-submodules/${id}`, { name: 'Two' });
  await admin.put('/software-submodules', { id, description: 'Second' });
  for (const path of [`/software-submodules/software/${softwareId}`, `/software-submodules-all?id=${id}`])
    expect((await admin.get(path)).response.rows).toMatchObject([{ name: 'Two', description: 'Second' }]);
});

test('a software takes a public key, and never a private one', async () => {
  const { id, isPublicKey } = await newSoftware();
  const pair = generateKeyPairSync('ed25519');
  const publicKey = pair.publicKey.export({ type: 'spki', format: 'pem' });
  const send = (text) => admin.put('/add-software-key', form({ id, file: new File([text], 'key.pem') }));
  expect(isPublicKey).toBe(false);
  expect(refusal(await send(pair.privateKey.export({ type: 'pkcs8', format: 'pem' })))).toBe('400 PRIVATE_KEY_GIVEN');
  expect(refusal(await send('hello'))).toBe('400 INVALID_PUBLIC_KEY');
  expect((await send(publicKey)).response).toMatchObject({ isPublicKey: true, publicKey });
  expect((await admin.put('/add-software-key', { id, publicKey: '' })).response.isPublicKey).toBe(false);
});

test('a build comes back whole or resumed, under its name, and must be a zip', async () => {
  const { publish } = await lineOf('version');
  expect(refusal(await publish('1.0', { buildFile: new File(['text'], 'app.zip') }))).toBe('400 NOT_A_ZIP');
  const buildFile = await build();
  const { id, buildFileInfo, releasePath } = (await publish('1.0', { buildFile })).response;
  const part = (range) => admin.request('GET', `/version/download/${id}`, undefined, { range });
  const [head, rest] = [await part('bytes=0-999'), await part('bytes=1000-')];
  const hash = sha256(Buffer.from(await buildFile.arrayBuffer()));
  expect([rest.status, sha256(Buffer.concat([head.body, rest.body])), buildFileInfo.sha256]).toEqual([206, hash, hash]);
  expect([releasePath, rest.headers.get('content-disposition')]).toEqual([
    'app.zip',
    expect.stringContaining('app.zip'),
  ]);
  expect(refusal(await admin.get(`/version/download/${(await publish('2.0')).response.id}`))).toBe('404 NO_BUILD_FILE');
});

test.each(['META-INF/MANIFEST.MF', 'classes.dex', 'META-INF/mozilla.rsa'])(
  'a zip that holds %s is still a zip',
  async (name) => {
    const { publish } = await lineOf('version');
    expect(
      (await publish('1.0', { buildFile: new File([await zipOf({ [name]: 'content' })], 'app.zip') })).status,
    ).toBe(200);
  },
);

const onDisk = () =>
  ['files', 'incoming']
    .map((name) => join(server.environment.DATA_DIR, name))
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder) : []));

/** Starts to send a build of `size` bytes. Without `isWhole` the request stays open after them. */
async function stream(size, isWhole) {
  const [{ id }, start] = [await newSoftware(), await zipOf({ a: 'a' })];
  const part = (name, rest) => `--edge\r\nContent-Disposition: form-data; name="${name}"${rest}`;
  function* body() {
    yield part('softwareId', `\r\n\r\n${id}\r\n`) + part('versionNumber', '\r\n\r\n1.0\r\n');
    yield part('buildFile', '; filename="big.zip"\r\n\r\n');
    yield start;
    const block = Buffer.alloc(1_000_000);
    for (let left = size - start.length; left > 0; left -= block.length) yield block.subarray(0, left);
    if (isWhole) yield '\r\n--edge--\r\n';
  }
  const headers = { authorization: `Bearer ${admin.token}`, 'content-type': 'multipart/form-data; boundary=edge' };
  const sending = request(`${server.url}/api/v1/version`, { method: 'POST', headers }).on('error', () => undefined);
  Readable.from(body()).pipe(sending, { end: isWhole });
  const status = new Promise((resolve) => sending.on('response', (answer) => resolve(answer.resume().statusCode)));
  return { sending, status, stored: async () => (await admin.get(`/version/software/${id}`)).response.rows };
}

test('a broken-off upload leaves nothing behind', async () => {
  const before = onDisk();
  const { sending, stored } = await stream(2_000_000, false);
  await vi.waitFor(() => expect(onDisk().length).toBe(before.length + 1), 10_000);
  sending.destroy();
  await vi.waitFor(() => expect(onDisk()).toEqual(before), 10_000);
  expect(await stored()).toEqual([]);
});

test('200,000,000 bytes are stored, and one more is refused with nothing stored', { timeout: 120_000 }, async () => {
  const before = onDisk();
  const tooBig = await stream(200_000_001, true);
  expect([await tooBig.status, await tooBig.stored(), onDisk()]).toEqual([413, [], before]);
  const biggest = await stream(200_000_000, true);
  expect([await biggest.status, (await biggest.stored())[0].fileSize]).toEqual([200, 200]);
});

test('an import that marks two versions as the latest leaves the mark on the last, and only events that happened', async () => {
  const { id: softwareId } = await admin.create('/client-platform', { name: uniqueName('App') });
  for (const versionNumber of ['1', '2', '3']) await admin.create('/version', { softwareId, versionNumber });
  const listed = async () => (await admin.get(`/version/software/${softwareId}?sort=id`)).response.rows;
  const lines = (await listed()).slice(0, 2).map(({ id, updatedAt }) => `${id},${updatedAt},true`);
  await admin.create(
    '/version/import',
    form({ file: new File([['id,updatedAt,isLatest', ...lines].join('\n')], 'v.csv') }),
  );
  expect((await listed()).map(({ isLatest }) => isLatest)).toEqual([false, true, false]);
  const marks = async ({ id }) =>
    (await admin.get(`/event-viewer?performedOn=version&objectId=${id}&sort=id`)).response.events.map(
      ({ changes }) => changes.isLatest.after,
    );
  expect(await Promise.all((await listed()).map(marks))).toEqual([
    [true, false, true, false],
    [true, false, true],
    [true, false],
  ]);
});
