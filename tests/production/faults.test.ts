import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, renameSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ADMIN, form, signIn } from '../support/api';
import { cableTo } from '../support/cable';
import { download, emptyOn, eventually, launch, SECRET_KEY, testFolder, testOn } from '../support/installations';
import { mp4 } from '../support/media';
import { startPostgres } from '../support/postgres';
import { runCommand } from '../support/process';
import { s3Settings } from '../support/s3';

const withClip = (title, bytes = mp4(50_000)) => form({ title, video: new File([bytes], 'clip.mp4') });
const failure = (status, key) => ({ status, message: key, errors: key });
const probe = async (server, path) => (await fetch(server.url + path)).json();
const titles = async (admin) => (await admin.get('/video?sort=id')).response.rows.map(({ title }) => title);

test('SIGTERM lets a request finish, takes no new one and exits cleanly', async () => {
  const server = await launch();
  const { token } = await signIn(server.url, ADMIN);
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json', expect: '100-continue' };
  const underWay = request(`${server.url}/api/v1/emotion`, { method: 'POST', headers });
  await once(underWay, 'continue');
  const exit = server.kill('SIGTERM');
  await eventually(() => expect(fetch(`${server.url}/healthz`)).rejects.toThrow());
  const [answer] = await once(underWay.end('{"title":"Last"}'), 'response');
  expect([answer.resume().statusCode, await exit]).toEqual([200, 0]);
  expect(readdirSync(server.environment.DATA_DIR)).not.toContain('haven.sqlite-wal');
  await server.start();
  expect((await (await signIn(server.url, ADMIN)).get('/emotion')).response.count).toBe(1);
});

test('a second server on one SQLite folder is refused', async () => {
  const server = await launch();
  expect(await runCommand(server.environment, [])).toEqual({
    code: 1,
    output: expect.stringMatching(/^DATA_DIR .* is in use by another server.*\n$/),
  });
  expect((await probe(server, '/readyz')).status).toBe(200);
});

// A small disk that only the server sees, and that goes with it.
const onSmallDisk = (folder) => [
  'unshare',
  '-rm',
  'sh',
  '-c',
  'mount -t tmpfs -o size=24m tmpfs "$0" && exec "$@"',
  folder,
];
const canMount = spawnSync('unshare', [...onSmallDisk(tmpdir()).slice(1), 'true']).status === 0;

test.runIf(canMount)('a full disk answers 507, keeps no half, and needs no restart', async () => {
  const DATA_DIR = testFolder();
  const server = await launch({ DATA_DIR }, { launcher: onSmallDisk(DATA_DIR) });
  const disk = `/proc/${server.pid}/root${DATA_DIR}`;
  const admin = await signIn(server.url, ADMIN);
  await admin.create('/video', withClip('Before'));
  expect((await admin.post('/video', withClip('Too large', mp4(30e6)))).body).toEqual(failure(507, 'STORAGE_FULL'));

  expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(30e6))).toThrow('ENOSPC');
  // SQLite may still have room in a log that it has written before.
  let answer;
  let accepted = 0;
  while ((answer = await admin.post('/emotion', { title: `Row ${accepted}` })).status === 200) accepted += 1;
  expect(answer.body).toEqual(failure(507, 'STORAGE_FULL'));
  expect((await admin.post('/video', withClip('During'))).status).toBe(507);
  expect((await admin.get('/emotion')).response.count).toBe(accepted);
  expect(await probe(server, '/readyz')).toMatchObject({ status: 503, response: { database: true, saving: false } });

  rmSync(join(disk, 'filler'));
  await admin.create('/video', withClip('After'));
  expect(await titles(admin)).toEqual(['Before', 'After']);
  expect(['files', 'incoming'].map((name) => readdirSync(join(disk, name)).length)).toEqual([2, 0]);
});

test.runIf(canMount)('an import that does not fit gives its space back', async () => {
  const DATA_DIR = testFolder();
  const server = await launch({ DATA_DIR }, { launcher: onSmallDisk(DATA_DIR) });
  const disk = `/proc/${server.pid}/root${DATA_DIR}`;
  const admin = await signIn(server.url, ADMIN);
  const free = () => statfsSync(disk).bavail * statfsSync(disk).bsize;
  writeFileSync(join(disk, 'filler'), Buffer.alloc(free() - 8e6));
  const rows = Array.from({ length: 6000 }, (_, n) => `Row ${n},${'word '.repeat(90)}`);
  const file = new File([['title,description', ...rows].join('\n')], 'rows.csv');
  expect((await admin.post('/emotion/import', form({ file }))).body).toEqual(failure(507, 'STORAGE_FULL'));

  expect(free()).toBeGreaterThan(7.5e6);
  await (await signIn(server.url, ADMIN)).create('/emotion', { title: 'After' });
  expect((await probe(server, '/readyz')).status).toBe(200);
});

testOn('postgres')('a lost database answers 503 and is found again', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const server = await launch({ DATABASE_URL: postgres.url, SECRET_KEY });
  const admin = await signIn(server.url, ADMIN);
  await admin.create('/video', withClip('Before'));

  postgres.halt();
  try {
    const refused = await admin.post('/video', withClip('During'));
    expect([refused.body, refused.headers.get('retry-after')]).toEqual([failure(503, 'DATABASE_UNAVAILABLE'), '5']);
    expect(await probe(server, '/readyz')).toMatchObject({ status: 503, response: { database: false, files: true } });
    expect((await probe(server, '/healthz')).status).toBe(200);
    await eventually(() => expect(server.output).toContain(refused.headers.get('x-request-id')));
    expect((await runCommand(server.environment, [])).output).toMatch(
      /^The database \(DATABASE_URL.*ECONNREFUSED.*\n$/,
    );
  } finally {
    postgres.resume();
  }

  await eventually(async () => expect((await probe(server, '/readyz')).status).toBe(200));
  await admin.create('/video', withClip('After'));
  expect(await titles(admin)).toEqual(['Before', 'After']);
});

async function expectOutageOfFiles(server, lose, find) {
  const admin = await signIn(server.url, ADMIN);
  const bytes = mp4(3e6);
  const { video } = await admin.create('/video', withClip('Before', bytes));
  lose();
  expect((await admin.post('/video', withClip('During'))).body).toEqual(failure(503, 'FILE_STORE_UNAVAILABLE'));
  expect(await (await fetch(video)).json()).toEqual(failure(503, 'FILE_STORE_UNAVAILABLE'));
  expect(await probe(server, '/readyz')).toMatchObject({ status: 503, response: { database: true, files: false } });
  find();
  await admin.create('/video', withClip('After'));
  expect(await titles(admin)).toEqual(['Before', 'After']);
  expect(readdirSync(join(server.environment.DATA_DIR, 'incoming'))).toEqual([]);
  expect((await download(video)).equals(bytes)).toBe(true);
  const part = await fetch(video, { headers: { range: 'bytes=100-199' } });
  expect(Buffer.from(await part.arrayBuffer())).toEqual(bytes.subarray(100, 200));
}

testOn('s3')('a lost S3 store answers 503 and is found again', async () => {
  const cable = await cableTo(process.env.TEST_S3_ENDPOINT);
  await expectOutageOfFiles(await launch(s3Settings(cable.url)), cable.pull, cable.plug);
});

test('a lost folder of files answers 503 and is found again', async () => {
  const server = await launch();
  const [here, away] = ['files', 'away'].map((name) => join(server.environment.DATA_DIR, name));
  await expectOutageOfFiles(
    server,
    () => renameSync(here, away),
    () => renameSync(away, here),
  );
});

testOn('s3')('wrong S3 settings stop the start and name the setting', async () => {
  const outputWith = async (changed) =>
    (await runCommand({ ...(await emptyOn('s3')), PORT: '0', ...changed }, [])).output;
  expect(await outputWith({ S3_SECRET_ACCESS_KEY: 'wrong' })).toMatch(/^S3_BUCKET haven cannot be used.*Signature/);
  expect(await outputWith({ S3_BUCKET: 'absent' })).toMatch(/^S3_BUCKET absent cannot be used.*NoSuchBucket/);
  expect(await outputWith({ S3_ACCESS_KEY_ID: '' })).toContain(
    'S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY are required',
  );
});
