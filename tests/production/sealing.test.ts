import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import pg from 'pg';
import { expect, test } from 'vitest';
import { openFiles } from '../../src/engine/server/adapters/open-files';
import { DerivedKeys } from '../../src/engine/server/core/derived-keys';
import { readSettings } from '../../src/engine/server/core/settings';
import { project } from '../../src/generated/project';
import { ADMIN, apiClient, form, signIn } from '../support/api';
import { appCode, enrolApp, newAdministrator, passwordStep } from '../support/factors';
import { contentsOf, download, emptyOn, eventually, launch, testFolder, testOn } from '../support/installations';
import { runCommand } from '../support/process';
import { placesHolding } from '../support/traces';
import { customerOf } from '../support/vendor';
import { describedWith, workshop } from '../support/workshop';

const NEW_SECRET_KEY = 'another key of thirty-two characters or more';
const MARKER = /ylomarker/i;
const ENTRIES = 1500;

/** Runs the program, and kills it as soon as `isDue` says so. False if it ended first. */
async function killedWhen(environment, args, isDue) {
  const child = spawn(process.execPath, [resolve('dist/server/cli.js'), ...args], {
    env: { PATH: process.env.PATH, ...environment },
    stdio: 'ignore',
  });
  const ended = once(child, 'exit');
  while (child.exitCode === null && !(await isDue().catch(() => false))) await new Promise((go) => setTimeout(go, 2));
  child.kill('SIGKILL');
  return (await ended)[1] === 'SIGKILL';
}

/** The one number that a query gives. */
async function ask({ DATA_DIR, DATABASE_URL }, query) {
  if (DATABASE_URL) {
    const client = new pg.Client(DATABASE_URL);
    await client.connect();
    return Number((await client.query({ text: query, rowMode: 'array' }).finally(() => client.end())).rows[0][0]);
  }
  const database = new Database(join(DATA_DIR, 'haven.sqlite'), { readonly: true });
  try {
    return database.prepare(query).pluck().get();
  } finally {
    database.close();
  }
}

const sealedUnder = (environment, version) =>
  ask(environment, `select count(*) from "journalEntry" where "emotion" like '\u0001${version}:%'`);

test('an upgrade from 0.1.0 that is killed again and again seals every entry, and leaves no plain copy', async () => {
  const environment = { DATA_DIR: testFolder(), PORT: '0' };
  execFileSync('tar', ['-xzf', resolve('tests/fixtures/releases/0.1.0/data.tar.gz')], { cwd: environment.DATA_DIR });
  const database = new Database(join(environment.DATA_DIR, 'haven.sqlite'));
  const insert =
    database.prepare(`insert into "journalEntry" ("userId", "emotion", "description", "__search", "createdAt", "updatedAt")
    select "userId", 'Xylomarker', ?, 'xylomarker', "createdAt", "updatedAt" from "journalEntry" limit 1`);
  database.transaction(() => Array.from({ length: ENTRIES }, (_, index) => insert.run(`Xylomarker ${index}`)))();
  database.exec(`update "chatMessage" set "message" = 'Xylomarker'; update "comment" set "comment" = 'Xylomarker'`);
  database.close();

  const copyIsMade = async () => existsSync(join(environment.DATA_DIR, 'backups'));
  expect(await killedWhen(environment, [], copyIsMade)).toBe(true);
  for (const count of [1, ENTRIES / 2, ENTRIES])
    expect(await killedWhen(environment, [], async () => (await sealedUnder(environment, 1)) >= count)).toBe(true);

  const server = await launch({ ...environment, ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
  const admin = await signIn(server.url, JSON.parse(readFileSync('tests/fixtures/releases/0.1.0/account.json')));
  expect((await admin.get('/journal-entries?q=xylomarker')).response.count).toBe(ENTRIES);
  await eventually(() => expect(placesHolding(environment, MARKER)).toEqual([]));
  await server.kill();
  const { tables } = await contentsOf(environment);
  expect(new Set(tables.chatMessage.map(({ message }) => message))).toEqual(new Set(['Xylomarker']));
});

for (const database of ['sqlite', 'postgres']) {
  testOn(database)(
    `after a rotation that is killed at each stage, the new key opens everything on ${database}`,
    async () => {
      const server = await launch(await emptyOn(database));
      expect(server.output).toContain('Keep a copy of');
      const { environment } = server;
      const oldKey = environment.SECRET_KEY ?? readFileSync(join(environment.DATA_DIR, 'secret.key'), 'utf8').trim();
      const before = await signIn(server.url, ADMIN);
      const lines = Array.from({ length: ENTRIES }, (_, index) => `Xylomarker ${index}`);
      await before.create(
        '/journal-entries/import',
        form({ file: new File([['emotion', ...lines].join('\n')], 'j.csv') }),
      );
      const { link } = await before.create('/journal-entries/1/share', {});
      const person = await newAdministrator(server, before);
      const { secret, recoveryCodes } = await enrolApp(person);
      const customer = await customerOf(server.url, before);
      const licenseFile = customer.license && (await before.get(`/license/download/${customer.license.id}`)).body;
      const { checkpoint } = (await before.get('/event-viewer/checkpoint')).response;
      const platformKeys = async () => (await apiClient(server.url).get('/sso/keys')).body.keys.map(({ kid }) => kid);
      const [oldKid] = await platformKeys();

      const rotation = { ...environment, NEW_SECRET_KEY };
      expect((await runCommand(rotation, ['rotate-key'])).output).toMatch(/Stop (that one|every server)/);
      await server.kill();
      const stages = [
        async () => existsSync(join(environment.DATA_DIR, 'secret.key.next')) || Boolean(environment.SECRET_KEY),
        async () => (await ask(environment, `select count(*) from "keyring" where "name" = 'data-key:2'`)) > 0,
        async () => (await sealedUnder(environment, 2)) >= ENTRIES / 3,
      ];
      for (const isDue of stages) expect(await killedWhen(rotation, ['rotate-key'], isDue)).toBe(true);
      expect(await runCommand(rotation, ['rotate-key'])).toMatchObject({ code: 0 });

      expect((await runCommand({ ...environment, SECRET_KEY: oldKey }, ['verify-audit'])).output).toContain(
        'is not the key',
      );
      const now = environment.SECRET_KEY ? { SECRET_KEY: NEW_SECRET_KEY } : {};
      expect(await sealedUnder(environment, 2)).toBe(ENTRIES);
      const { tables } = await contentsOf({ ...environment, ...now });
      const purposes = project.migrations.flatMap(({ steps }) =>
        [...JSON.stringify(steps).matchAll(/"sealedFor":"(.*?)"/g)].map(([, name]) => name),
      );
      const old = new DerivedKeys(oldKey);
      for (const [table, rows] of Object.entries(tables))
        for (const row of rows.slice(0, 20))
          for (const value of Object.values(row).filter((each) => /^[\w-]{38,}$/.test(each)))
            for (const purpose of [...purposes, String(row.name)])
              expect(old.tryUnseal(purpose, value), table).toBeUndefined();

      await server.start(now);
      expect((await before.get('/permissions')).status).toBe(401);
      const admin = await signIn(server.url, ADMIN);
      expect((await admin.get('/journal-entries?q=xylomarker')).response.count).toBe(ENTRIES);
      const anonymous = apiClient(server.url);
      const shared = await anonymous.get(`/journal-entries/${atob(new URL(link).pathname.split('/')[2])}`);
      expect(JSON.stringify(shared.response)).toContain('Xylomarker 0');
      for (const answer of [{ otp: appCode(secret, 1) }, { recovery: recoveryCodes[0] }])
        await anonymous.create('/verify-2fa-token', {
          challengeToken: (await passwordStep(server, person)).token,
          ...answer,
        });
      expect((await customer.machine.get(`/latest-version?softwareId=${customer.software.id}`)).status).toBe(200);
      if (licenseFile)
        await admin.create('/upload-encrypted-license', form({ file: new File([licenseFile], 'license.zip') }));
      expect(await admin.create('/event-viewer/verify', { checkpoints: checkpoint })).toMatchObject({
        intact: true,
        checkpoints: 1,
      });
      expect(await platformKeys()).toEqual([expect.not.stringMatching(oldKid), oldKid]);
      expect(placesHolding(environment, MARKER)).toEqual([]);
    },
  );
}

testOn('postgres', 's3')('no marker is in the bucket, the log, a dump or a backup without its key', async () => {
  const withNotes = workshop(
    describedWith({
      'note.yaml': `
type: object
x-resource: { path: /api/v1/note, sensitive: true }
properties: { title: { type: string }, scan: { type: string, format: binary } }`,
    }),
  );
  const server = await launch({ ...(await emptyOn('postgres', 's3')), LOG_LEVEL: 'info' }, withNotes);
  const admin = await signIn(server.url, ADMIN);
  const note = await admin.create(
    '/note',
    form({ title: 'Xylomarker', scan: new File(['Xylomarker'], 'Xylomarker.txt') }),
  );
  expect((await admin.get('/note?q=Xylomarker')).response.count).toBe(1);
  expect(String(await download(note.scan))).toBe('Xylomarker');

  const files = await openFiles(readSettings(project, server.environment));
  const stored = [];
  for await (const { key } of files.list()) stored.push(String(await buffer(await files.open(key))));
  expect(stored).toEqual([expect.not.stringMatching(MARKER)]);
  expect(server.output).not.toMatch(MARKER);
  expect(placesHolding(server.environment, MARKER)).toEqual([]);

  const folder = testFolder();
  await runCommand(server.environment, ['backup', join(folder, 'backup.tar'), '--without-key'], withNotes);
  execFileSync('tar', ['-xf', 'backup.tar'], { cwd: folder });
  expect(String(gunzipSync(readFileSync(join(folder, 'tables/note/1.json.gz'))))).not.toMatch(MARKER);
  expect(placesHolding({ DATA_DIR: folder }, MARKER)).toEqual([]);
});
