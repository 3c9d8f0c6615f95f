import { describe, expect, test } from 'vitest';
import { sweepFormerValues } from '../../src/engine/server/resource/import/former-values';
import { serverForFile } from '../support/server';
import { importFile, preview } from '../support/sheets';

const server = await serverForFile();
const { admin, app } = server;

const exportOf = async (path) => (await admin.get(`${path}/export?sort=id`)).body.toString();
const rowsOf = async (path) => (await admin.get(`${path}?sort=id&size=1000`)).response.rows;
const places = (errors) => errors.map(({ row, msg }) => [row, msg]);

async function change(name, { id }, values) {
  const { method, path } = app.entity(name).calls.update;
  const { status } = await admin[method.toLowerCase()](path.replace('/api/v1', '').replace('{id}', id), {
    id,
    ...values,
  });
  expect(status).toBe(200);
}

async function remove(name, { id }) {
  const { path } = app.entity(name).calls.delete;
  expect((await admin.delete(path.replace('/api/v1', '').replace('{id}', id), { id })).status).toBe(200);
}

describe('a preview', () => {
  test('shows old beside new, and only what changes', async () => {
    await importFile(admin, '/emotion', 'title,description\n0071,Agent\nJoy,"Warm\nlight"\nFear,Cold');
    const [agent, , fear] = await rowsOf('/emotion');
    const resaved = (await exportOf('/emotion')).replace('0071', '71').replace('Warm\n', 'Warm\r\n');
    const report = await preview(admin, '/emotion', `${resaved.replace('Cold', '')},Calm`);
    expect(report).toMatchObject({ created: 1, updated: 2, unchanged: 1, errors: [], moreChanges: false });
    expect(report.changes).toEqual([
      { row: 2, id: agent.id, title: '0071', fields: ['title'], before: { title: '0071' }, after: { title: '71' } },
      {
        row: 4,
        id: fear.id,
        title: 'Fear',
        fields: ['description'],
        before: { description: 'Cold' },
        after: { description: null },
      },
      { row: 5, fields: ['title'], after: { title: 'Calm' } },
    ]);
    expect(report.notes).toEqual([
      { msg: 'IMPORT_RETYPED', param: 'title', column: 2, args: { count: 1, before: '0071', after: '71' } },
    ]);
  });

  test('names both targets of a reference', async () => {
    await importFile(admin, '/second-emotion', 'title,Emotion\nTense,Joy');
    const { changes } = await preview(
      admin,
      '/second-emotion',
      (await exportOf('/second-emotion')).replace('Joy', 'Fear'),
    );
    expect(changes).toMatchObject([{ before: { emotion: { title: 'Joy' } }, after: { emotion: { title: 'Fear' } } }]);
  });

  test("is recorded as a reading where it shows somebody's entry", async () => {
    const patient = await server.signInAs('user');
    const { id, updatedAt } = await patient.create('/journal-entries', { emotion: 'Joy', description: 'Private' });
    const readings = async () =>
      (await admin.get(`/event-viewer?subjectId=${patient.user.id}&action=read`)).response.events.length;
    const before = await readings();
    const { changes } = await preview(admin, '/journal-entries', `id,updatedAt,description\n${id},${updatedAt},x`);
    expect(changes[0].before).toEqual({ description: 'Private' });
    expect(await readings()).toBe(before + 1);
  });
});

describe("a colleague's change since the export", () => {
  test('stays, and blocks only a row that was edited too', async () => {
    await importFile(admin, '/perception', 'title,description\nMine,a\nTheirs,b\nGone,c');
    const [, theirs, gone] = await rowsOf('/perception');
    const file = (await exportOf('/perception')).replace('Mine', 'Edited');
    await change('perception', theirs, { title: 'Renamed' });
    await change('perception', theirs, { title: 'Renamed again', description: null });
    await remove('perception', gone);

    const clashing = await importFile(admin, '/perception', file.replace(',b,', ',typed,'));
    expect([clashing.status, places(clashing.body.errors)]).toEqual([409, [[3, 'CHANGED_MEANWHILE']]]);
    // It once had that title, but not when it was exported.
    expect(
      places((await preview(admin, '/perception', file.replace('Theirs', 'Renamed').replace(',c,', ',d,'))).errors),
    ).toEqual([
      [3, 'CHANGED_MEANWHILE'],
      [4, 'IMPORT_ID_UNKNOWN'],
    ]);

    const notes = [{ msg: 'IMPORT_OUTDATED_ROWS', args: { count: 2 } }];
    expect((await importFile(admin, '/perception', file)).response).toMatchObject({ updated: 1, unchanged: 2, notes });
    expect(await rowsOf('/perception')).toMatchObject([
      { title: 'Edited' },
      { title: 'Renamed again', description: null },
    ]);
    expect((await importFile(admin, '/perception', file)).response).toMatchObject({ updated: 0, unchanged: 3 });
  });

  test('is told from an edit in a sensitive record, by hashes that go with it or with time', async () => {
    const entries = [];
    for (const description of ['Marmalade', 'Porridge'])
      entries.push(await admin.create('/journal-entries', { emotion: 'Joy', description }));
    const file = await exportOf('/journal-entries');
    for (const entry of entries) await change('journalEntry', entry, { description: 'Toast' });
    expect(await preview(admin, '/journal-entries', file)).toMatchObject({ updated: 0, errors: [] });

    const kept = () =>
      app.store.db.selectFrom('formerValue').selectAll().where('entity', '=', 'journalEntry').execute();
    expect(JSON.stringify(await kept())).not.toContain('Marmalade');
    await remove('journalEntry', entries[0]);
    await sweepFormerValues(app);
    expect(await kept()).toMatchObject([{ recordId: entries[1].id }]);
    await server.asSystem(({ db }) =>
      db.updateTable('formerValue').set({ replacedAt: '2020-01-01T00:00:00.000Z' }).execute(),
    );
    await sweepFormerValues(app);
    expect(await kept()).toEqual([]);
  });
});

describe('unique values', () => {
  const fileOf = (rows) =>
    `id,updatedAt,title\n${rows.map(({ id = '', updatedAt = '', title }) => [id, updatedAt, title]).join('\n')}`;

  test('can be swapped, however far apart, and a freed one can be taken', async () => {
    await importFile(admin, '/whatINeed', fileOf(Array.from({ length: 600 }, (_, n) => ({ title: `Need ${n}` }))));
    const reversed = (await rowsOf('/whatINeed')).map((row, n) => ({ ...row, title: `Need ${600 - n}` }));
    const file = fileOf([{ title: 'Need 0' }, ...reversed]);
    const counts = { created: 1, updated: 599, unchanged: 1, errors: [] };
    expect(await preview(admin, '/whatINeed', file)).toMatchObject(counts);
    expect((await importFile(admin, '/whatINeed', file)).response).toMatchObject(counts);
    expect((await rowsOf('/whatINeed')).map(({ title }) => title)).toEqual([
      ...reversed.map(({ title }) => title),
      'Need 0',
    ]);
  });

  test('are refused where the file would leave two alike', async () => {
    const rows = (await rowsOf('/whatINeed')).map((row, n) => ({ ...row, title: `Other ${n % 550}` }));
    const file = fileOf([...rows.slice(1, 552), { title: 'NEED 600' }]);
    const errors = [
      [552, 'ALREADY_EXISTS'],
      [553, 'ALREADY_EXISTS'],
    ];
    expect(places((await preview(admin, '/whatINeed', file)).errors)).toEqual(errors);
    expect(places((await importFile(admin, '/whatINeed', file)).body.errors)).toEqual(errors);
  });
});
