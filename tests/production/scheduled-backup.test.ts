import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { findProgram, INSTALL_COMMANDS } from '../../scripts/programs';
import { S3Files } from '../../src/engine/server/adapters/s3-files';
import { ADMIN, form, signIn } from '../support/api';
import { contentsOf, emptyOn, eventually, launch, testFolder, testOn } from '../support/installations';
import { mp4 } from '../support/media';
import { runCommand } from '../support/process';
import { s3Settings } from '../support/s3';

const age = findProgram('age');
const YEARLY = '0 0 1 1 *';

function newKey() {
  const identity = join(testFolder(), 'key.txt');
  execFileSync(`${age}-keygen`, ['-o', identity], { stdio: 'ignore' });
  return { identity, recipient: String(execFileSync(`${age}-keygen`, ['-y', identity])).trim() };
}

async function scheduled(settings) {
  const key = newKey();
  const server = await launch({ BACKUP_RECIPIENT: key.recipient, BACKUP_SCHEDULE: YEARLY, ...settings });
  const admin = await signIn(server.url, ADMIN);
  const status = async () => (await admin.get('/backups')).response;
  const idle = () =>
    eventually(async () => {
      const found = await status();
      expect(found).toMatchObject({ isRunning: false, runs: expect.arrayContaining([expect.anything()]) });
      return found;
    });
  const backUpNow = () => idle().then(() => admin.create('/backups').then(idle));
  return { ...key, server, admin, status, idle, backUpNow };
}

/** Decrypts with the age command, restores, and gives what the new installation holds. */
async function restored(bytes, identity, settings = {}) {
  const path = join(testFolder(), 'backup.tar');
  execFileSync(age, ['--decrypt', '-i', identity, '-o', path], { input: bytes });
  const target = { DATA_DIR: testFolder(), ...settings };
  const { code, output } = await runCommand(target, ['restore', path]);
  expect(code, output).toBe(0);
  return contentsOf(target);
}

describe.skipIf(!age)(`with age (${INSTALL_COMMANDS.age})`, () => {
  test('backups come by the schedule, old ones go, and the age command opens one that restores', async () => {
    const BACKUP_DIR = testFolder();
    writeFileSync(join(BACKUP_DIR, 'haven-backup-20200101T000000Z.tar.age'), 'Made by hand');
    const { server, admin, status, identity } = await scheduled({
      BACKUP_DIR,
      BACKUP_SCHEDULE: '* * * * * *',
      BACKUP_KEEP: '2',
    });
    const { createdAt } = await admin.create(
      '/video',
      form({ title: 'Marker', video: new File([mp4(200_000)], 'a.mp4') }),
    );
    await eventually(async () =>
      expect((await status()).runs.some((run) => run.removedAt && run.startedAt > createdAt)).toBe(true),
    );
    await server.kill();
    const names = readdirSync(BACKUP_DIR).sort();
    expect(names).toHaveLength(3);
    expect(names[0]).toContain('20200101');
    const bytes = readFileSync(join(BACKUP_DIR, names[2]));
    expect(bytes.includes('manifest.json')).toBe(false);
    const { tables, files } = await restored(bytes, identity);
    expect(tables.video).toMatchObject([{ title: 'Marker' }]);
    expect(files).toEqual((await contentsOf(server.environment)).files);
  });

  test('a failure needs attention until a backup is good again, and so does a lost file', async () => {
    const blocker = join(testFolder(), 'not-a-folder');
    writeFileSync(blocker, '');
    const { server, admin, idle, backUpNow } = await scheduled({
      BACKUP_DIR: join(blocker, 'backups'),
      BACKUP_KEEP: '1',
    });
    const attention = async () => (await admin.get('/attention')).response;
    const failed = await idle();
    expect(failed.runs).toMatchObject([{ file: null, error: expect.stringContaining('not-a-folder') }]);
    expect(failed.lastGood).toBeUndefined();
    expect(await attention()).toMatchObject([{ kind: 'failedBackups', count: 1, link: '/backups' }]);

    rmSync(blocker);
    await admin.create('/video', form({ title: 'One', video: new File([mp4(1000)], 'a.mp4') }));
    const { lastGood } = await backUpNow();
    expect(await attention()).toEqual([]);

    const files = join(server.environment.DATA_DIR, 'files');
    for (const name of readdirSync(files)) rmSync(join(files, name));
    expect(await backUpNow()).toMatchObject({
      lastGood,
      runs: { 0: { error: expect.stringContaining('lost 1 files') } },
    });
    expect(readdirSync(lastGood.place)).toContain(lastGood.file);
    expect(await attention()).toMatchObject([{ kind: 'failedBackups' }]);
  });

  testOn('postgres', 's3')('without a folder they go to the bucket, beside the files', async () => {
    const settings = await emptyOn('postgres', 's3');
    const { backUpNow, identity } = await scheduled({ ...settings, BACKUP_KEEP: '1' });
    const { lastGood } = await backUpNow();
    const bucket = new S3Files({ ...settings, S3_REGION: 'us-east-1', S3_PREFIX: `${settings.S3_PREFIX}/backups` });
    const keys = [];
    for await (const { key } of bucket.list()) keys.push(key);
    expect(keys).toEqual([lastGood.file]);
    const { tables } = await restored(await buffer(await bucket.open(lastGood.file)), identity);
    expect(tables.user).toMatchObject([{ email: ADMIN.email }]);
  });

  test('"backup -" writes only the archive to standard output, and restore takes the key itself', async () => {
    const { identity, recipient } = newKey();
    const server = await launch();
    const piped = (more) =>
      spawnSync(process.execPath, ['dist/server/cli.js', 'backup', '-'], { env: { ...server.environment, ...more } });
    expect(String(execFileSync('tar', ['-t'], { input: piped({}).stdout }))).toMatch(
      /^manifest.json\n[^]*SHA256SUMS\n$/,
    );

    const { stdout } = piped({ BACKUP_RECIPIENT: recipient });
    const path = join(testFolder(), 'backup.tar.age');
    const target = { DATA_DIR: testFolder() };
    const said = async (...flags) => (await runCommand(target, ['restore', path, ...flags])).output;
    writeFileSync(path, stdout.subarray(0, -1));
    expect(await said('--identity', identity)).toContain('is damaged');
    writeFileSync(path, stdout);
    expect(await said()).toContain('is encrypted');
    expect(await said('--identity', newKey().identity)).toContain('does not open');
    expect(await said('--identity', identity)).toMatch(/^Restored \d+ rows/);
  });
});

test.each([
  [{ BACKUP_SCHEDULE: '30 2 * * *' }, 'BACKUP_RECIPIENT is required'],
  [{ BACKUP_SCHEDULE: 'nightly' }, 'BACKUP_SCHEDULE must be a cron expression'],
  [{ BACKUP_RECIPIENT: `age1${'q'.repeat(58)}` }, 'is mistyped'],
])('%o stops the start', async (settings, said) => {
  const { code, output } = await runCommand({ DATA_DIR: testFolder(), PORT: '0', ...settings }, []);
  expect({ code, output }).toEqual({ code: 1, output: expect.stringContaining(said) });
});

testOn('s3')('a large file reaches the bucket in parts', async () => {
  const path = join(testFolder(), 'large');
  const bytes = randomBytes(11_000_000);
  writeFileSync(path, bytes);
  const bucket = new S3Files({ ...s3Settings(), S3_REGION: 'us-east-1' });
  await bucket.putInParts('large', path, 5 * 1024 * 1024);
  expect((await buffer(await bucket.open('large'))).equals(bytes)).toBe(true);
});

testOn('s3')('an upload leaves no request open, which would keep a command from ending', async () => {
  const bucket = new S3Files({ ...s3Settings(), S3_REGION: 'us-east-1' });
  const busySockets = () => process.getActiveResourcesInfo().filter((name) => name === 'TCPSocketWrap').length;
  const before = busySockets();
  const path = join(testFolder(), 'small');
  for (let count = 0; count < 200; count++) {
    writeFileSync(path, 'A few bytes');
    await bucket.put(`small-${count}`, path);
  }
  await eventually(() => expect(busySockets()).toBeLessThanOrEqual(before));
});
