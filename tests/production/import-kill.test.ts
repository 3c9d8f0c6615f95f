import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterAll, expect, test } from 'vitest';
import { SQLITE_FILE } from '../../src/engine/server/store/open';
import { ADMIN, signIn } from '../support/api';
import { startProcess } from '../support/process';
import { importFile } from '../support/sheets';

const ROWS = 4000;

const server = await startProcess();
const database = new Database(join(server.environment.DATA_DIR, SQLITE_FILE), { readonly: true });
afterAll(() => (database.close(), server.stop()));
const admin = await signIn(server.url, ADMIN);

const countOf = (from) => database.prepare(`select count(*) from ${from}`).pluck().get();
const until = (isReached) => expect.poll(isReached, { interval: 2, timeout: 60_000 }).toBe(true);
const events = () => countOf(`systemEvent where description like 'Created % Sight %'`);

test('an import that is killed at random moments is whole or absent, and is finished once', async () => {
  const seen = new Set();
  let isReading = true;
  const reading = (async () => {
    while (isReading) seen.add((await admin.get('/perception?size=1').catch(() => undefined))?.response?.count);
  })();
  const file = `title\n${Array.from({ length: ROWS }, (_, n) => `Sight ${n}`).join('\n')}`;
  const importing = importFile(admin, '/perception', file).catch(() => undefined);

  const stored = 1 + Math.floor((Math.random() * ROWS) / 2);
  await until(() => countOf('perception') >= stored);
  await server.kill('SIGKILL');
  expect([countOf(`stagedImport where state = 'hidden'`), events()], `killed at ${stored}`).toEqual([1, 0]);
  await server.start();
  const acknowledged = await admin.create('/emotion', { title: 'Meanwhile' });

  const recorded = Math.floor((Math.random() * ROWS) / 2);
  await until(() => countOf(`stagedImport where state = 'hidden'`) === 0 && events() > recorded);
  await server.kill('SIGKILL');
  await server.start();
  expect([countOf('perception'), events()], `killed at ${stored} and ${recorded}`).toEqual([ROWS, ROWS]);
  expect((await admin.get('/emotion')).response.rows).toEqual([acknowledged]);
  expect((await admin.post('/event-viewer/verify', {})).response).toMatchObject({ intact: true });

  await until(() => seen.has(ROWS));
  isReading = false;
  await Promise.all([reading, importing]);
  expect([...seen].filter((count) => count !== undefined)).toEqual([0, ROWS]);
}, 180_000);
