import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { BACKUP_LOCK } from '../../src/engine/server/resource/stored-files';
import { folderLocks } from '../../src/engine/server/store/locks';
import { ADMIN, apiClient, form, signIn } from '../support/api';
import {
  contentsOf,
  download,
  emptyOn,
  expectWholeVideos,
  launch,
  SECRET_KEY,
  testFolder,
  testOn,
} from '../support/installations';
import { mp4 } from '../support/media';
import { runCommand } from '../support/process';

const clip = (size = 30_000) => new File([mp4(size)], 'clip.mp4');

async function succeeds(environment, ...args) {
  const { code, output } = await runCommand(environment, args);
  expect(code, output).toBe(0);
  return output;
}

async function backUp(environment, ...flags) {
  const path = join(testFolder(), 'backup.tar');
  await succeeds(environment, 'backup', path, ...flags);
  return path;
}

/** A running server with one video. */
async function smallInstallation() {
  const server = await launch();
  const admin = await signIn(server.url, ADMIN);
  return { server, admin, video: await admin.create('/video', form({ title: 'One', video: clip() })) };
}

testOn('postgres', 's3')('the demo moves to PostgreSQL and S3 and back, with every row and file', async () => {
  const demo = await launch({}, { args: ['--demo'] });
  await demo.kill();
  const source = { DATA_DIR: `${demo.environment.DATA_DIR}-demo` };
  mkdirSync(join(source.DATA_DIR, 'messages'));
  writeFileSync(join(source.DATA_DIR, 'messages/ru.json'), '{"ACTION.SAVE":"Записать"}');
  const original = await contentsOf(source);
  expect(Object.keys(original.files).length).toBeGreaterThan(20);

  const archive = await backUp(source);
  const key = execFileSync('tar', ['-xOf', archive, 'secret.key'], { encoding: 'utf8' });
  const moved = { ...(await emptyOn('postgres', 's3')), SECRET_KEY: key };
  await succeeds(moved, 'restore', archive);
  expect(await contentsOf(moved)).toEqual(original);
  await succeeds(moved, 'verify-audit');

  const back = await emptyOn('sqlite');
  await succeeds(back, 'restore', await backUp(moved));
  expect(await contentsOf(back)).toEqual(original);
  expect(readFileSync(join(back.DATA_DIR, 'messages/ru.json'), 'utf8')).toContain('Записать');
});

for (const [from, to] of [
  [['sqlite'], ['sqlite']],
  [['postgres', 's3'], ['postgres']],
]) {
  testOn(...from)(`a backup of ${from.join(' and ')} under load is the data of one moment`, async () => {
    const server = await launch({ ...(await emptyOn(...from)), SECRET_KEY });
    const admin = await signIn(server.url, ADMIN);
    const history = new Map();
    const remember = ({ id, updatedAt, title, videoInfo }) =>
      history.set(`${id} ${updatedAt}`, [title, videoInfo.sha256]);
    const still = [];
    for (let n = 0; n < 5; n++)
      still.push(await admin.create('/video', form({ title: `Still ${n}`, video: clip(3e6) })));
    still.forEach(remember);
    const before = await contentsOf(server.environment);

    // Each replacement removes the file that a snapshot taken just before it needs.
    let isLoaded = true;
    const load = [0, 1, 2].map(async (writer) => {
      const { id, ...made } = await admin.create('/video', form({ title: `Writer ${writer}`, video: clip() }));
      remember({ id, ...made });
      for (let n = 0; isLoaded; n++)
        remember((await admin.put(`/video/${id}`, form({ title: `${writer}.${n}`, video: clip() }))).response);
    });
    const archive = await backUp(server.environment).finally(() => (isLoaded = false));
    await Promise.all(load);
    const after = await contentsOf(server.environment);

    const target = { ...(await emptyOn(...to)), SECRET_KEY };
    await succeeds(target, 'restore', archive);
    const restored = await contentsOf(target);
    const { length } = restored.tables.systemEvent;
    expect(length).toBeGreaterThan(before.tables.systemEvent.length);
    expect(length).toBeLessThan(after.tables.systemEvent.length);
    expect(restored.tables.systemEvent).toEqual(after.tables.systemEvent.slice(0, length));
    expect(restored.files).toMatchObject(before.files);
    expectWholeVideos(restored);
    for (const { id, updatedAt, title, video } of restored.tables.video) {
      expect([title, JSON.parse(video).sha256]).toEqual(history.get(`${id} ${updatedAt}`));
      const last = restored.tables.systemEvent.findLast(
        (event) => event.performedOn === 'video' && event.objectId === id,
      );
      expect(last.description.endsWith(` ${title}`)).toBe(true);
    }
    await succeeds(target, 'verify-audit');
  });
}

for (const database of ['sqlite', 'postgres']) {
  testOn(database)(`restored into ${database}, logins go on and no id is used again`, async () => {
    const { server, admin, video } = await smallInstallation();
    const { id: deleted } = await admin.create('/emotion', { title: 'Gone' });
    await admin.delete(`/emotion/${deleted}`);
    const target = await emptyOn(database);
    target.SECRET_KEY &&= readFileSync(join(server.environment.DATA_DIR, 'secret.key'), 'utf8');
    await succeeds(target, 'restore', await backUp(server.environment));

    const there = apiClient((await launch(target)).url, admin.token);
    expect((await there.create('/emotion', { title: 'Next' })).id).toBe(deleted + 1);
    const { rows, count } = (await there.get('/video')).response;
    expect(count).toBe(1);
    expect((await download(rows[0].video)).equals(await download(video.video))).toBe(true);
    expect((await there.get('/event-viewer?q=gone')).response.totalItems).toBe(2);
  });
}

test('no file is removed while a backup runs', async () => {
  const { server, admin, video } = await smallInstallation();
  const count = () => readdirSync(join(server.environment.DATA_DIR, 'files')).length;
  const release = await folderLocks(server.environment.DATA_DIR).take(BACKUP_LOCK);
  await admin.put(`/video/${video.id}`, form({ video: clip() }));
  expect(count()).toBe(2);
  await release();
  await admin.put(`/video/${video.id}`, form({ video: clip() }));
  expect(count()).toBe(2);
});

test('a restore refuses a bad archive, key or target, and touches nothing', async () => {
  const { server } = await smallInstallation();
  const archive = await backUp(server.environment);
  expect(statSync(archive).mode & 0o077).toBe(0);
  expect(await succeeds({}, 'restore', archive, '--check')).toContain('is whole');
  const DATA_DIR = join(testFolder(), 'data');
  async function refusal(bytes, environment = { DATA_DIR }) {
    const path = join(testFolder(), 'given.tar');
    writeFileSync(path, bytes);
    const { code, output } = await runCommand(environment, ['restore', path]);
    expect([code, existsSync(DATA_DIR), output.includes('\n    at ')], output).toEqual([1, false, false]);
    return output;
  }
  const whole = readFileSync(archive);
  const flipped = Buffer.from(whole);
  flipped[whole.indexOf('ftypisom') + 1000] ^= 1;
  expect(await refusal(flipped)).toMatch(/files\/\w+ does not match its checksum/);
  expect(await refusal(whole.subarray(0, whole.indexOf('ftypisom') + 1000))).toContain('is damaged');
  expect(await refusal(whole.subarray(0, whole.indexOf('SHA256SUMS')))).toContain('list of checksums is missing');
  expect(await refusal('a letter\n'.repeat(200))).toContain('is no backup');
  expect(await refusal(whole, { DATA_DIR, SECRET_KEY })).toContain('SECRET_KEY is not the key');
  expect(await refusal(readFileSync(await backUp(server.environment, '--without-key')))).toContain('Set SECRET_KEY');
  expect(await refusal(whole, server.environment)).toContain('in use by another server');
  await server.kill();
  const before = await contentsOf(server.environment);
  expect(await refusal(whole, server.environment)).toContain('holds data already');
  expect(await contentsOf(server.environment)).toEqual(before);
});

test('a backup says what it cannot do', async () => {
  const { server } = await smallInstallation();
  const { DATA_DIR } = server.environment;
  const folder = testFolder();
  const attempt = (environment, name) => runCommand(environment, ['backup', join(folder, name)]);
  expect((await attempt({ DATA_DIR: testFolder() }, 'a.tar')).output).toContain('holds no database');
  expect((await attempt({ DATA_DIR, SECRET_KEY }, 'a.tar')).output).toContain('SECRET_KEY is not the key');
  expect(readdirSync(folder)).toEqual([]);

  const [key] = readdirSync(join(DATA_DIR, 'files'));
  rmSync(join(DATA_DIR, 'files', key));
  expect(await attempt({ DATA_DIR }, 'a.tar')).toEqual({ code: 1, output: expect.stringContaining(key) });
  await succeeds({}, 'restore', join(folder, 'a.tar'), '--check');
  expect((await attempt({ DATA_DIR }, 'a.tar')).output).toContain('exists already');

  await server.kill();
  new Database(join(DATA_DIR, 'haven.sqlite')).exec(`insert into migration values ('29990101_later', '', '')`).close();
  for (const args of [['serve'], ['backup', join(folder, 'b.tar')]])
    expect((await runCommand(server.environment, args)).output).toContain('The database is newer than this program');
});
