import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { insertMany } from '../../src/engine/server/resource/typed';
import { form } from '../support/api';
import { picture } from '../support/media';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;

const rowsOf = (bytes, delimiter = ',') => parse(bytes, { bom: true, columns: true, delimiter });
const exported = async (path, caller = admin) => rowsOf((await caller.get(path)).body);

describe('a CSV export', () => {
  test('holds 2,500 Cyrillic rows, marked as UTF-8', async () => {
    const titles = Array.from({ length: 2500 }, (_, index) => `Радость ${index}`);
    await server.asSystem((work) =>
      insertMany(
        work,
        'perception',
        titles.map((title) => ({ title })),
      ),
    );
    const { body, headers } = await admin.get('/perception/export?sort=id&size=10');
    expect([...body.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(headers.get('content-disposition')).toMatch(/^attachment; filename="Perception.*\.csv"$/);
    expect(rowsOf(body).map(({ title }) => title)).toEqual(titles);
  });

  test('follows the search, filters and order of the list, and names references and files', async () => {
    const [joy, fear] = [
      await admin.create('/emotion', { title: 'Joy' }),
      await admin.create('/emotion', { title: 'Fear' }),
    ];
    const calm = await admin.create(
      '/second-emotion',
      form({ title: 'Calm', emotionId: joy.id, image: await picture() }),
    );
    const glad = await admin.create('/second-emotion', { title: 'Glad', emotionId: joy.id, description: 'a,"b"\nc' });
    const tense = await admin.create('/second-emotion', { title: 'Tense', emotionId: fear.id });
    const common = { emotion: 'Joy', creator: 'Haven Administrator' };
    expect(await exported(`/second-emotion/export?emotionId=${joy.id}&sort=title&order=DESC`)).toMatchObject([
      { ...common, id: String(glad.id), description: 'a,"b"\nc', image: '', updatedAt: glad.updatedAt },
      { ...common, title: 'Calm', image: 'picture.png' },
    ]);
    const titles = async (query) => (await exported(`/second-emotion/export?${query}`)).map(({ title }) => title);
    expect(await titles('q=ENS')).toEqual(['Tense']);
    expect(await titles(`id=${calm.id}&id=${tense.id}`)).toEqual(['Tense', 'Calm']);
    expect(await titles('sort=emotionId')).toEqual(['Tense', 'Calm', 'Glad']);
    expect((await admin.get('/second-emotion/export?q=nothing')).body.toString()).toMatch(
      /^\ufeffid,title,.*updatedAt\r\n$/,
    );
  });

  test('keeps its order across many pages of keys, with ties and empty keys', async () => {
    const events = Array.from({ length: 41_000 }, (_, index) => ({
      action: 'paging',
      category: 'test',
      description: 'x',
      objectId: index % 2 ? undefined : index % 7,
    }));
    await server.asSystem(async (work) => events.forEach(work.record));
    for (const [order, sign] of [
      ['ASC', 1],
      ['DESC', -1],
    ]) {
      const rows = await exported(`/event-viewer/export?action=paging&sort=objectId&order=${order}`);
      const keys = rows.map(({ id, objectId }) => (objectId === '' ? 0 : Number(objectId) + 1) * 1e6 + Number(id));
      expect(keys).toHaveLength(41_000);
      expect(keys.every((key, index) => index === 0 || sign * (key - keys[index - 1]) > 0)).toBe(true);
    }
  }, 180_000);

  test('makes a formula text', async () => {
    const titles = ['=1+1', '+7', '-x', '@a', ' =2', "'=3", "'plain"];
    for (const title of titles) await admin.create('/gallery', { title });
    const cells = (await exported('/gallery/export?sort=id')).map(({ title }) => title);
    expect(cells).toEqual(["'=1+1", "'+7", "'-x", "'@a", "' =2", "''=3", "'plain"]);
  });

  test('in Russian has its labels and semicolons', async () => {
    const [row] = rowsOf((await admin.get('/second-emotion/export?labels=ru&q=Tense')).body, ';');
    expect(row).toMatchObject({ Название: 'Tense', Эмоция: 'Fear' });
  });

  test('is an event that leaves out what was searched for', async () => {
    await admin.get('/emotion/export?q=joy');
    const [event] = (await admin.get('/event-viewer?action=export')).response.events;
    expect(event).toMatchObject({
      user: 'Haven Administrator',
      description: 'Exported Emotions as CSV: 1 row, filtered by search',
    });
  });

  test('needs the permission, and refuses what it does not know', async () => {
    const therapist = await server.signInAs('therapist');
    expect((await therapist.get('/emotion/export')).status).toBe(403);
    expect((await therapist.post('/exports', { entity: 'emotion' })).status).toBe(403);
    expect((await server.anonymous.get('/emotion/export')).status).toBe(401);
    expect((await admin.get('/emotion/export?format=pdf')).body.errors[0]).toMatchObject({
      msg: 'NOT_AN_OPTION',
      param: 'format',
    });
    expect((await admin.get('/emotion/export?colour=red')).body.message).toBe('UNKNOWN_FILTER');
    expect((await admin.post('/exports', { entity: 'keyring' })).status).toBe(404);
  });
});

describe('an export that fails', () => {
  test.each(['gzip', 'br'])('is never a file or an unreadable answer, with %s', async (encoding) => {
    const rows = await server.asSystem((work) =>
      insertMany(
        work,
        'whatINeed',
        Array.from({ length: 201 }, (_, index) => ({ title: `${encoding} ${index}` })),
      ),
    );
    const spoil = ({ id }) =>
      server.asSystem(({ db }) => db.updateTable('whatINeed').set({ image: '{' }).where('id', '=', id).execute());
    const ask = () =>
      admin.request('GET', `/whatINeed/export?sort=id&q=${encoding}`, undefined, { 'accept-encoding': encoding });
    const outcomeOf = ({ status, headers, body }) => [status, headers.get('content-disposition'), body.message];
    const readable = [500, null, 'INTERNAL_SERVER_ERROR'];

    await spoil(rows[200]);
    const midway = await ask().then(outcomeOf, (error) => error.cause.code);
    expect([readable, 'UND_ERR_SOCKET']).toContainEqual(midway);

    await spoil(rows[0]);
    const recorded = async () => (await admin.get('/event-viewer?action=export')).response.totalItems;
    const before = await recorded();
    expect(outcomeOf(await ask())).toEqual(readable);
    expect(await recorded()).toBe(before);
  });
});

describe('a signed export URL', () => {
  test('works without a token, reports its progress, and ends with its login', async () => {
    const editor = await server.signInAs('editor');
    const { id, url, total } = await editor.create('/exports', {
      entity: 'perception',
      parameters: { q: 'Радость 1' },
    });
    const progress = async () => (await editor.get(`/exports/${id}`)).response;
    expect(await progress()).toEqual({ id, state: 'waiting', written: 0, total: 1447 });
    expect(rowsOf(await (await fetch(url)).text())).toHaveLength(total);
    await expect.poll(progress).toEqual({ id, state: 'done', written: 1447, total: 1447 });

    expect((await admin.get(`/exports/${id}`)).status).toBe(404);
    expect((await fetch(url.replace(`/${id}/`, `/${id + 1}/`))).status).toBe(403);
    await editor.post('/logout');
    expect((await fetch(url)).status).toBe(403);
  });
});
