/** For tests of whole installations, which choose their own database and file store. */
import { project } from '../../src/generated/project';
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { StoredSchema } from '../../src/engine/contract/stored-schema';
import { migrations } from '../../src/generated/migrations';
import { closeApp, openApp } from '../../src/engine/server/core/app';
import { readSettings } from '../../src/engine/server/core/settings';
import { scratchFolder } from './environment';
import { createDatabase } from './postgres';
import { startProcess } from './process';
import { s3Settings } from './s3';

export const SECRET_KEY = 'a key of thirty-two characters or more';

const isThere = { sqlite: true, postgres: process.env.TEST_POSTGRES_URL, s3: process.env.TEST_S3_ENDPOINT };

/** `test`, skipped unless every one of the parts is installed. */
export const testOn = (...parts) => test.skipIf(parts.some((part) => !isThere[part]));

/** A folder that goes when the test ends. */
export function testFolder() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The settings of an empty installation on `sqlite` or `postgres`, and on `s3` if that is named too. */
export const emptyOn = async (...parts) => ({
  DATA_DIR: testFolder(),
  ...(parts.includes('postgres') && { DATABASE_URL: await createDatabase(), SECRET_KEY }),
  ...(parts.includes('s3') && s3Settings()),
});

/** A server process that ends with the test. */
export async function launch(...how) {
  const server = await startProcess(...how);
  onTestFinished(() => server.stop());
  return server;
}

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 25 });

export const sha256 = (bytes) => createHash('sha256').update(Buffer.from(bytes)).digest('hex');

export const download = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

/** Every row by table with its sealed values opened, and the hash of every file that a row holds, read without starting a server. */
export async function contentsOf(environment) {
  const app = await openApp({ ...project, features: [] }, readSettings(project, environment));
  const [schema, tables, files] = [new StoredSchema(), {}, {}];
  for (const step of migrations.flatMap(({ steps }) => steps)) schema.apply(step);
  try {
    for (const name of schema.tables.keys())
      tables[name] = (await app.store.db.selectFrom(name).selectAll().orderBy('id').execute()).map((row) =>
        app.seals.of(name).open(row),
      );
    for (const { key } of tables.storedFile) files[key] = sha256(await buffer(await app.files.open(key)));
    return { tables, files };
  } finally {
    await closeApp(app);
  }
}

/** Each video has its file, and rows and their events match one for one. */
export function expectWholeVideos({ tables, files }) {
  for (const { video } of tables.video) {
    const { key, sha256: hash } = JSON.parse(video);
    expect(files[key]).toBe(hash);
  }
  const idsOf = (wanted) =>
    tables.systemEvent
      .filter(({ performedOn, action }) => performedOn === 'video' && action === wanted)
      .map(({ objectId }) => objectId);
  const deleted = new Set(idsOf('delete'));
  expect(tables.video.map(({ id }) => id)).toEqual(idsOf('create').filter((id) => !deleted.has(id)));
}
