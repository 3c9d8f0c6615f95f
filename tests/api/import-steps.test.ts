import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { isImportable } from '../../src/engine/contract/sheet/columns';
import { allowsSteps } from '../../src/engine/server/resource/import/staging';
import { runnerOf } from '../../src/engine/server/tasks/runner';
import { form } from '../support/api';
import { serverForFile } from '../support/server';
import { importFile, preview } from '../support/sheets';
import { describedWith } from '../support/workshop';

const SEAT = `
type: object
required: [number]
x-resource: { path: /api/v1/seat, module: seat }
properties:
  number: { type: integer, x-unique: true }
`;

const server = await serverForFile(
  { WEBHOOK_ALLOWED_HOSTS: '127.0.0.1' },
  { described: describedWith({ 'seat.yaml': SEAT }) },
);
const { admin } = server;
afterEach(() => vi.restoreAllMocks());

const ROWS = 1200;
const lines = (of) => Array.from({ length: ROWS }, (_, n) => of(n)).join('\n');
const titles = (word) => `title\n${lines((n) => `${word} ${n}`)}`;
const places = (errors) => errors.map(({ row, msg }) => [row, msg]);
const listOf = async (path) => (await admin.get(path)).response;
const countOf = async (path) => (await listOf(path)).count;
const all = (table) => server.app.store.db.selectFrom(table).selectAll();
const eventsOf = (word) => all('systemEvent').where('description', 'like', `% ${word} %`).orderBy('id').execute();
const start = async (path, content, caller = admin, query = '') =>
  (await caller.post(`${path}/import?wait=false${query}`, form({ file: new File([content], 'rows') }))).response.taskId;

async function endOf(taskId) {
  const read = () => listOf(`/tasks/${taskId}`);
  await expect.poll(async () => (await read()).status, { timeout: 60_000 }).not.toBe('running');
  return read();
}

async function expectTidy() {
  const left = async () => [...(await all('stagedImport').execute()), ...(await all('importPiece').execute())];
  await expect.poll(left, { timeout: 60_000 }).toEqual([]);
}

/** Holds the import up after the first of its writes that leaves it in such a state. Resolves with that state. */
function pauseWhen(isReached) {
  const { store } = server.app;
  const original = store.write;
  return new Promise((paused) => {
    const spy = vi.spyOn(store, 'write').mockImplementation(async (...args) => {
      const result = await original(...args);
      const staged = await all('stagedImport').executeTakeFirst();
      if (!staged || !isReached(staged) || store.write !== spy) return result;
      spy.mockRestore();
      await new Promise((resume) => paused({ ...staged, resume }));
      return result;
    });
  });
}

const halfWay = () => pauseWhen(({ hiddenRows }) => hiddenRows >= 1000);

test('entries, content and entities without rules are imported in steps, and accounts are not', () => {
  const { app } = server;
  const stepped = Object.values(app.catalog.entities).filter(
    (entity) => isImportable(entity) && allowsSteps(app, entity),
  );
  const names = stepped.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['journalEntry', 'emotion', 'secondEmotion', 'perception', 'seat']));
  expect(names).not.toContain('user');
});

describe('a long import', () => {
  test('is there for nobody until all of it is, and keeps nobody waiting', async () => {
    const old = await admin.create('/emotion', { title: 'Old' });
    const pausing = halfWay();
    const file = `id,updatedAt,title\n${old.id},${old.updatedAt},Renamed\n${lines((n) => `,,Mood ${n}`)}\n,,Old`;
    const importing = importFile(admin, '/emotion', file);
    const { firstId, resume } = await pausing;

    const own = await admin.create('/emotion', { title: 'Meanwhile' });
    expect(await listOf('/emotion?sort=id&size=1')).toMatchObject({ count: 2, rows: [{ title: 'Old' }] });
    expect(await countOf('/emotion?q=mood')).toBe(0);
    expect(await countOf(`/emotion?id=${firstId}`)).toBe(0);
    expect((await admin.get('/emotion/export')).body.toString()).not.toContain('Mood');
    expect((await admin.get(`/history/emotion/${firstId}`)).status).toBe(404);
    expect((await admin.post('/second-emotion', { title: 'A', emotionId: firstId })).body.message).toBe(
      'REFERENCE_NOT_FOUND',
    );
    expect((await admin.post('/emotion', { title: 'mood 3' })).body.message).toBe('BEING_IMPORTED');
    expect(await eventsOf('Mood')).toEqual([]);
    expect(await listOf('/tasks')).toMatchObject([{ kind: 'import', entity: 'emotion', total: ROWS + 2 }]);

    resume();
    expect((await importing).response).toMatchObject({ created: ROWS + 1, updated: 1, sample: { length: 5 } });
    expect(await countOf('/emotion?size=1')).toBe(ROWS + 3);
    expect(await countOf('/emotion?q=mood')).toBe(ROWS);
    expect(await listOf(`/emotion?id=${own.id}`)).toMatchObject({ rows: [{ title: 'Meanwhile' }] });
    const events = await eventsOf('Mood');
    expect(events.map(({ objectId }) => objectId - firstId)).toEqual([...Array(ROWS).keys()]);
    expect(new Set(events.map(({ creatorId }) => creatorId))).toEqual(new Set([admin.user.id]));
    await expectTidy();
  });

  test('that is refused at its end leaves nothing, and its preview says the same', async () => {
    const file = `${titles('Sight')}\nSIGHT 1`;
    const report = await preview(admin, '/perception', file);
    expect(report).toMatchObject({ created: ROWS, changes: { length: 1000 }, moreChanges: true });
    expect(places(report.errors)).toEqual([[ROWS + 2, 'ALREADY_EXISTS']]);
    expect((await importFile(admin, '/perception', file)).body).toMatchObject({ status: 409, errors: report.errors });
    expect([await all('perception').execute(), await eventsOf('Sight')]).toEqual([[], []]);
    expect(await all('task').where('entity', '=', 'perception').execute()).toEqual([]);
    await expectTidy();
  });

  test('gives way to a colleague who changes one of its records', async () => {
    const old = await admin.create('/whatINeed', { title: 'Old' });
    const pausing = halfWay();
    const file = (title) => `id,updatedAt,title\n${old.id},${old.updatedAt},${title}`;
    const importing = importFile(admin, '/whatINeed', `${file('Mine')}\n${lines((n) => `,,Need ${n}`)}`);
    const { resume } = await pausing;
    await importFile(admin, '/whatINeed', file('Theirs'));
    resume();
    expect(places((await importing).body.errors)).toEqual([[2, 'CHANGED_MEANWHILE']]);
    expect(await all('whatINeed').execute()).toMatchObject([{ title: 'Theirs' }]);
  });

  test('gives way to the erasure of the person whom its rows are about', async () => {
    const { id } = (await server.signInAs('user')).user;
    const pausing = halfWay();
    const file = `emotion,userId\n${lines((n) => `Joy,${n % 2 ? id : admin.user.id}`)}`;
    const importing = importFile(admin, '/journal-entries', file);
    const { resume } = await pausing;
    const { path } = server.app.entity('user').calls.delete;
    expect((await admin.delete(path.replace('/api/v1', '').replace('{id}', id), { id })).status).toBe(200);
    expect(await all('journalEntry').where('userId', '=', id).execute()).toEqual([]);
    expect(await countOf('/journal-entries?size=0')).toBe(0);
    resume();
    expect((await importing).body).toMatchObject({ status: 409, message: 'IMPORT_OVERTAKEN' });
    expect(await all('journalEntry').execute()).toEqual([]);
  });

  test('has the creation of a row in the trail before a change to it', async () => {
    const pausing = pauseWhen(({ state }) => state === 'shown');
    const taskId = await start('/whatICanDo', titles('Deed'));
    const { lastId, resume } = await pausing;
    const [{ updatedAt }] = (await listOf(`/whatICanDo?id=${lastId}`)).rows;
    await importFile(admin, '/whatICanDo', `id,updatedAt,title\n${lastId},${updatedAt},Changed`);
    resume();
    expect(await endOf(taskId)).toMatchObject({ status: 'done', result: { created: ROWS } });
    await expectTidy();
    expect((await listOf(`/history/whatICanDo/${lastId}`)).entries.map(({ action }) => action)).toEqual([
      'update',
      'create',
    ]);
    expect(await eventsOf('Deed')).toHaveLength(ROWS);
  });

  test('tells sockets and webhooks nothing until it is shown, and then all of it', async () => {
    const receiver = createServer((_request, response) => response.writeHead(503).end()).listen(0, '127.0.0.1');
    await once(receiver, 'listening');
    onTestFinished(() => void receiver.close());
    await admin.create('/webhook', {
      url: `http://127.0.0.1:${receiver.address().port}/`,
      events: ['bodySensation.create'],
    });
    const news = [];
    onTestFinished(
      server.app.bus.subscribe('changed', ({ entity }) => entity === 'bodySensation' && news.push(entity)),
    );
    const told = async () => [news.length, (await all('webhookDelivery').execute()).length];

    const pausing = halfWay();
    const importing = importFile(admin, server.app.entity('bodySensation').path.replace('/api/v1', ''), titles('Itch'));
    const { resume } = await pausing;
    expect(await told()).toEqual([0, 0]);
    resume();
    await importing;
    expect(await told()).toEqual([1, ROWS]);
  });

  test('can be stopped', async () => {
    const pausing = halfWay();
    const taskId = await start('/perception', titles('Sound'));
    const { resume } = await pausing;
    await admin.post(`/tasks/${taskId}/stop`);
    resume();
    expect(await endOf(taskId)).toMatchObject({ status: 'stopped' });
    expect(await all('perception').execute()).toEqual([]);
    await expectTidy();
  });

  test('is finished once after a restart', async () => {
    const pausing = halfWay();
    const taskId = await start('/perception', titles('Taste'));
    const { resume } = await pausing;
    const restarting = server.restart();
    await expect.poll(() => runnerOf(server.app).isStopping).toBe(true);
    resume();
    await restarting;
    expect(await endOf(taskId)).toMatchObject({ status: 'done', result: { created: ROWS } });
    await expectTidy();
    expect([await countOf('/perception?size=1'), (await eventsOf('Taste')).length]).toEqual([ROWS, ROWS]);
  });

  test('waits for another of the same entity', async () => {
    const answers = await Promise.all([1, 2].map(() => importFile(admin, '/seat', `number\n${lines((n) => n)}`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await countOf('/seat?size=1')).toBe(ROWS);
  });

  test("swaps numbers under the database's own unique index", async () => {
    const [a, b] = (await listOf('/seat?sort=id')).rows;
    const file = `id,updatedAt,number\n${[a.id, a.updatedAt, b.number]}\n${[b.id, b.updatedAt, a.number]}`;
    expect((await importFile(admin, '/seat', file)).response).toMatchObject({ updated: 2 });
    expect((await listOf('/seat?sort=id&size=2')).rows.map(({ number }) => number)).toEqual([b.number, a.number]);
  });

  test('leaves a trail that verifies', async () =>
    expect((await admin.post('/event-viewer/verify', {})).response).toMatchObject({ intact: true }));
});
