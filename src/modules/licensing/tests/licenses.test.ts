import { execFile } from 'node:child_process';
import { generateKeyPairSync, sign } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findProgram } from '../../../../scripts/programs';
import { unpack } from '../server/archive';
import { signingKey } from '../server/crypto';
import { readLicenseFile } from '../server/license-file';
import { form } from '../../../../tests/support/api';
import { minutesPass } from '../../../../tests/support/clock';
import { scratchFolder } from '../../../../tests/support/environment';
import { serverForFile } from '../../../../tests/support/server';
import { customerOf, refusal, sha256, uniqueName, zipOf } from '../../../../tests/support/vendor';

const server = await serverForFile();
const { admin } = server;

const newCustomer = (terms?) => customerOf(server.url, admin, terms);
const fileOf = async ({ id }) => (await admin.get(`/license/download/${id}`)).body;
const upload = (bytes) => admin.post('/upload-encrypted-license', form({ file: new File([bytes], 'license.zip') }));

test("a license copies its template's attributes, and a template in use cannot be deleted", async () => {
  const values = { name: uniqueName('Pro'), description: 'All of it', attributes: { edition: 'pro', sites: 1 } };
  const { id } = await admin.create('/license-template', values);
  const { license, seat } = await newCustomer({ templateId: id, attributes: { sites: 5 } });
  await admin.put('/license-template', { id, attributes: { edition: 'changed' } });
  expect((await seat('activate', 'one')).response.attributes).toEqual({ edition: 'pro', sites: 5 });
  expect(refusal(await admin.put('/license-template', { id, attributes: { deep: {} } }))).toBe(
    '400 INVALID_ATTRIBUTES',
  );
  expect(refusal(await admin.delete(`/license-template?id=${id}`))).toBe('409 LICENSE_TEMPLATE_IN_USE');
  await admin.delete(`/license?id=${license.id}`);
  expect((await admin.delete(`/license-template?id=${id}`)).status).toBe(200);
  expect((await admin.get(`/get-license-templates?id=${id}&page=1&size=5`)).body.data).toEqual({
    items: [],
    totalItems: 0,
  });
});

test.each([
  [undefined, 'REQ_LICENSE_ALLOWED_INSTANCES'],
  [0, 'LICENSE_ALLOWED_INSTANCES_FORMAT'],
  [10_000, 'LICENSE_ALLOWED_INSTANCES_FORMAT'],
])('a limit of %s is refused', async (licenseLimit, message) => {
  const answer = await admin.post('/license', { clientId: 1, softwareId: 1, expiryDate: '2999-01-01', licenseLimit });
  expect(refusal(answer)).toBe(`400 ${message}`);
});

test('instances are listed, revoked and deleted, and no edit gets past the limit', async () => {
  const { license, client, software, seat } = await newCustomer({ licenseLimit: 2 });
  expect(license).toMatchObject({ instanceLimit: 2, activationStatus: 'inactive', forClient: { name: client.name } });
  const { id } = (await seat('activate', 'one')).response;
  await seat('activate', 'two');
  expect(refusal(await admin.put('/license', { id: license.id, licenseLimit: 1 }))).toBe('409 LIMIT_BELOW_SEATS');
  await admin.put('/update-license-instance', { id, status: 'revoked' });
  await seat('release', 'one');
  expect(refusal(await seat('activate', 'one'))).toBe('403 INSTANCE_REVOKED');
  const third = (await seat('activate', 'three')).response;
  expect(refusal(await admin.put('/update-license-instance', { id, status: 'active' }))).toBe(
    '409 LICENSE_LIMIT_REACHED',
  );
  await admin.delete(`/delete-license-instance?id=${third.id}`);

  const instances = [
    { machineId: 'two', host: 'desk', ipaddress: '127.0.0.1', status: 'active' },
    { status: 'revoked' },
  ];
  expect((await admin.get(`/get-license-instance-list/${client.id}/${software.id}`)).response.items).toMatchObject(
    instances,
  );
  expect((await admin.get(`/get-licenses/${client.id}`)).response.items).toMatchObject([
    { activationStatus: 'active', seatsUsed: 1, licenseInstance: instances },
  ]);
});

const newTemplate = (attributes) =>
  admin.create('/license-template', { name: uniqueName('Terms'), description: 'Terms', attributes });
const [BASIC, PRO] = [
  { edition: 'basic', trial: true, sites: 1 },
  { edition: 'pro', sites: 9 },
];

test.each([
  ['the template alone', () => ({})],
  ['the whole record', (license) => license],
])("another template brings its own terms and keeps a person's, when %s is sent", async (_how, rest) => {
  const [basic, pro] = [await newTemplate(BASIC), await newTemplate(PRO)];
  const { license, seat } = await newCustomer({ templateId: basic.id, attributes: { sites: 1, region: 'eu' } });
  await admin.put('/license-template', { id: basic.id, attributes: { edition: 'edited' } });
  await admin.put('/license', { ...rest(license), id: license.id, templateId: pro.id });
  const terms = { edition: 'pro', sites: 1, region: 'eu' };
  expect((await seat('activate', 'one')).response.attributes).toEqual(terms);
  expect((await readLicenseFile(server.app, await fileOf(license))).attributes).toEqual(terms);
});

test('attributes that come with a new template win, and exact ones get nothing added', async () => {
  const [basic, pro] = [await newTemplate(BASIC), await newTemplate(PRO)];
  const { id } = (await newCustomer({ templateId: basic.id })).license;
  const change = async (values) => (await admin.put('/license', { id, ...values })).response.attributes;
  expect(await change({ templateId: pro.id, attributes: { trial: true } })).toEqual({ ...PRO, trial: true });
  const attributes = { edition: 'basic' };
  expect(await change({ templateId: basic.id, attributes, exactAttributes: true })).toEqual(attributes);
  expect(await change({ templateId: null })).toEqual(attributes);
  expect(await change({ templateId: pro.id })).toEqual(PRO);
});

test('a license that does not say what it inherited keeps its terms, and sheds those of an edited template', async () => {
  const [basic, pro] = [await newTemplate(BASIC), await newTemplate(PRO)];
  const { license } = await newCustomer({ templateId: basic.id, attributes: { region: 'eu' } });
  await admin.put('/license-template', { id: basic.id, attributes: { edition: 'edited' } });
  await server.asSystem(({ db }) => db.updateTable('license').set({ inheritedAttributes: null }).execute());
  await server.restart();
  const { attributes, updatedAt } = license;
  expect((await admin.get(`/license/${license.id}`)).response).toMatchObject({ attributes, updatedAt });
  const changed = await admin.put('/license', { id: license.id, templateId: pro.id });
  expect(changed.response.attributes).toEqual({ ...PRO, region: 'eu' });
});

test('an uploaded file brings a deleted license back whole, and undoes no change', async () => {
  const { license, seat } = await newCustomer({ templateId: (await newTemplate(PRO)).id });
  const { id, serial, clientId, templateId } = license;
  const copied = Buffer.from((await admin.get(`/license/copy/${id}`)).response.content, 'base64');
  await admin.put('/update-license-instance', {
    id: (await seat('activate', 'stolen')).response.id,
    status: 'revoked',
  });
  const held = (await seat('activate', 'desk')).response;
  await admin.put('/license', { id, licenseLimit: 2 });
  expect((await upload(copied)).response).toMatchObject({ id, instanceLimit: 2, restored: false });

  await admin.delete(`/license?id=${id}`);
  expect((await upload(copied)).response).toMatchObject({
    id,
    serial,
    templateId,
    attributes: PRO,
    instanceLimit: 2,
    restored: true,
  });
  expect((await seat('check', 'desk')).response).toEqual({ ...held, instanceLimit: 2 });
  expect(refusal(await seat('activate', 'stolen'))).toBe('403 INSTANCE_REVOKED');
  expect((await admin.get(`/event-viewer?performedOn=license&objectId=${id}&action=restore`)).response.totalItems).toBe(
    1,
  );

  await admin.delete(`/license?id=${id}`);
  await admin.delete(`/license-template?id=${templateId}`);
  expect((await upload(copied)).response).toMatchObject({ id, templateId: null, attributes: PRO });

  await admin.delete(`/license?id=${id}`);
  await admin.delete(`/client/${clientId}`);
  expect(refusal(await upload(copied))).toBe('409 LICENSE_OWNER_DELETED');
});

test("a deleted license keeps its machines' hosts and addresses for 30 days, and their revocations for good", async () => {
  const { license, seat } = await newCustomer();
  const file = await fileOf(license);
  const { id } = (await seat('activate', 'stolen')).response;
  await admin.put('/update-license-instance', { id, status: 'revoked', host: 'annas-laptop' });
  await admin.delete(`/license?id=${license.id}`);
  async function keptAfter(days) {
    minutesPass(days * 24 * 60);
    await server.app.jobs.wake('deleted-licenses');
    vi.useRealTimers();
    const kept = server.app.store.db.selectFrom('deletedLicense').where('serial', '=', license.serial);
    return (await kept.select('content').executeTakeFirst()).content.match(/annas-laptop|127\.0\.0\.1/g);
  }
  expect(await keptAfter(29)).toEqual(expect.arrayContaining(['annas-laptop', '127.0.0.1']));
  expect(await keptAfter(31)).toBeNull();
  await upload(file);
  expect(refusal(await seat('activate', 'stolen'))).toBe('403 INSTANCE_REVOKED');
});

test('a license of which no copy was kept comes back from the trail, or else from its file', async () => {
  const { license, seat } = await newCustomer({ templateId: (await newTemplate(PRO)).id });
  const { id, templateId } = license;
  const file = await fileOf(license);
  const revoke = async (machine) =>
    (
      await admin.put('/update-license-instance', {
        id: (await seat('activate', machine)).response.id,
        status: 'revoked',
      })
    ).response;
  await revoke('stolen');
  await admin.delete(`/delete-license-instance?id=${(await revoke('pardoned')).id}`);
  const held = (await seat('activate', 'desk')).response;
  await admin.put('/license', { id, licenseLimit: 2 });
  // As in 0.1.0, which kept only the events.
  async function deleteWithoutCopy() {
    await admin.delete(`/license?id=${id}`);
    await server.asSystem(({ db }) => db.deleteFrom('deletedLicense').execute());
  }
  await deleteWithoutCopy();
  const terms = { id, attributes: PRO, restored: true };
  expect((await upload(file)).response).toMatchObject({ ...terms, templateId, instanceLimit: 2, fromFile: false });
  expect((await seat('check', 'desk')).response).toMatchObject({ id: held.id, activationDate: held.activationDate });
  expect(refusal(await seat('activate', 'stolen'))).toBe('403 INSTANCE_REVOKED');
  expect((await seat('activate', 'pardoned')).status).toBe(200);

  await deleteWithoutCopy();
  await server.asSystem(({ db }) =>
    db.updateTable('systemEvent').set({ changes: null }).where('action', '=', 'delete').execute(),
  );
  expect((await upload(file)).response).toMatchObject({ ...terms, templateId: null, instanceLimit: 3, fromFile: true });
});

const genuine = Object.fromEntries(await unpack(await fileOf((await newCustomer()).license)));
const manifest = JSON.parse(genuine['manifest.json']);
const without = (object, name) => Object.fromEntries(Object.entries(object).filter(([key]) => key !== name));
const listing = (entry) => Buffer.from(JSON.stringify({ ...manifest, files: [entry] }));
const swapped = (bytes, from, to) => Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');

async function signedNoise(key) {
  const text = listing({ ...manifest.files[0], hash: sha256('noise') });
  return zipOf({ 'manifest.json': text, 'manifest.sig': sign(null, text, key), 'license.enc': 'noise' });
}

test.each([
  ['no zip', '400 LICENSE_FORMAT_INVALID', () => 'plain text'],
  ['an unlisted file', '400 LICENSE_FORMAT_INVALID', () => zipOf({ ...genuine, extra: 'x' })],
  ...Object.keys(genuine).map((name) => [
    `no ${name}`,
    '400 LICENSE_FILES_MISSING',
    () => zipOf(without(genuine, name)),
  ]),
  ['a corrupted entry', '400 LICENSE_FILES_MISSING', async () => (await zipOf(genuine)).fill(0xff, 45, 80)],
  ['a manifest that is no JSON', '400 MANIFEST_INVALID', () => zipOf({ ...genuine, 'manifest.json': '{' })],
  ...['name', 'type', 'action', 'hash'].map((part) => [
    `an entry without its ${part}`,
    `400 MANIFEST_MISSING_${part.toUpperCase()}`,
    () => zipOf({ ...genuine, 'manifest.json': listing(without(manifest.files[0], part)) }),
  ]),
  ['a changed file', '400 LICENSE_HASH_MISMATCH', () => zipOf({ ...genuine, 'license.enc': 'noise' })],
  ['a short signature', '400 LICENSE_SIGNATURE_MISMATCH', () => zipOf({ ...genuine, 'manifest.sig': 'x' })],
  [
    'noise under another key',
    '400 LICENSE_SIGNATURE_MISMATCH',
    () => signedNoise(generateKeyPairSync('ed25519').privateKey),
  ],
  ['noise under the right key', '400 INVALID_ENCRYPTED_LICENSE', async () => signedNoise(await signingKey(server.app))],
  [
    'an expired license',
    '400 INVALID_EXPIRY_DATE',
    async () => fileOf((await newCustomer({ expiryDate: '2001-01-01' })).license),
  ],
  ['too much to unpack', '413 LICENSE_ARCHIVE_TOO_LARGE', () => zipOf({ ...genuine, big: Buffer.alloc(3_000_000) })],
  ...['../up', '/a/up', '..\\up'].map((name) => [
    `the path ${name}`,
    '400 LICENSE_ARCHIVE_UNSAFE_PATH',
    async () => swapped(await zipOf({ ...genuine, 'xx/up': 'x' }), 'xx/up', name),
  ]),
])('an upload with %s gets %s', async (_cause, expected, make) => {
  expect(refusal(await upload(await make()))).toBe(expected);
});

const SCRIPTS = [...readFileSync('docs/licensing.md', 'utf8').matchAll(/```sh\n(.*?)```/gs)].map(
  ([, script]) => script,
);

/** Runs the page's script that holds `word`, in a folder of its own, with no programs but these. */
function shellWith(programs, env = {}) {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'bin'));
  for (const name of programs) symlinkSync(findProgram(name), join(folder, 'bin', name));
  const options = { cwd: folder, env: { PATH: join(folder, 'bin'), ...env } };
  return {
    write: (name, content) => writeFileSync(join(folder, name), content),
    read: (name) => readFileSync(join(folder, name)),
    run: (word) => promisify(execFile)('/bin/sh', ['-ec', SCRIPTS.find((script) => script.includes(word))], options),
  };
}

test.skipIf(!findProgram('unzip') || !findProgram('openssl'))(
  "the manual's steps verify a license with unzip and openssl alone",
  async () => {
    const { license, software } = await newCustomer({ attributes: { edition: 'клиника' } });
    const pair = generateKeyPairSync('rsa', { modulusLength: 2048 });
    await admin.put('/add-software-key', {
      id: software.id,
      publicKey: pair.publicKey.export({ type: 'spki', format: 'pem' }),
    });
    const keys = (await admin.get(`/license-keys/${software.id}`)).response;
    const [shell, file] = [shellWith(['unzip', 'openssl']), await fileOf(license)];
    shell.write('license.zip', file);
    shell.write('verify.pem', keys.verificationKey);
    shell.write('private.pem', pair.privateKey.export({ type: 'pkcs8', format: 'pem' }));
    await shell.run('private.pem');
    expect(String(shell.read('secret.txt'))).toBe(keys.secret);
    expect(JSON.parse((await shell.run('verify.pem')).stdout)).toMatchObject({
      serial: license.serial,
      instanceLimit: 3,
      expiryDate: '2999-01-01',
      attributes: { edition: 'клиника' },
    });

    const files = Object.fromEntries(await unpack(file));
    for (const [name, message] of [
      ['license.enc', 'Hash mismatch'],
      ['manifest.json', 'Signature Verification Failure'],
    ]) {
      shell.write('license.zip', await zipOf({ ...files, [name]: genuine[name] }));
      await expect(shell.run('verify.pem')).rejects.toMatchObject({
        stdout: '',
        stderr: expect.stringContaining(message),
      });
    }
  },
);

test.skipIf(!findProgram('curl'))("the manual's curl calls work as written", async () => {
  const { client, software, version, license } = await newCustomer();
  const names = {
    HAVEN: server.url,
    KEY: client.apiKey,
    SOFTWARE: software.id,
    VERSION: version.id,
    LICENSE: license.id,
  };
  const shell = shellWith(['curl'], { ...names, MACHINE: 'one' });
  await shell.run('curl');
  expect(sha256(shell.read('build.zip'))).toBe(version.buildFileInfo.sha256);
  expect((await upload(shell.read('license.zip'))).response.licenseInstance).toMatchObject([{ status: 'released' }]);
});
