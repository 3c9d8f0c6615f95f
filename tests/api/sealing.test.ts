import fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { form } from '../support/api';
import { picture } from '../support/media';
import { serverForFile, startServer } from '../support/server';
import { placesHolding } from '../support/traces';
import { describedWith } from '../support/workshop';

const noteFile = (name, isSensitive) => `
type: object
x-resource: { path: /api/v1/${name}, sensitive: ${isSensitive}, trash: true, large: true }
properties:
  title: { type: string, x-translated: true }
  code: { type: string, x-unique: true }
  body: { type: string, maxLength: 500 }
  tags: { type: array, items: { type: string } }
  phone: { type: string, format: phone }
  fee: { type: object, format: money }
  score: { type: integer }
  parentId: { type: integer, x-reference: ${name} }
  scan: { type: string, format: binary }
  image: { type: string, format: binary, contentMediaType: image/* }
`;

const twins = describedWith({ 'note.yaml': noteFile('note', true), 'memo.yaml': noteFile('memo', false) });
const server = await serverForFile({}, { described: twins });
const { admin } = server;
const run = (statement) => server.app.store.transaction((db) => statement.execute(db));
const download = async (url, headers) => Buffer.from(await (await fetch(url, { headers })).arrayBuffer());

test('search, sort, filters and export give what they give for an entity that is not sealed', async () => {
  const word = fc.constantFrom('calm', 'Calm 2', 'calm 10', 'Éclair', 'ёлка', 'Елка тест', '😀', '\ufb01n', 'zz');
  const maybe = (arbitrary) => fc.option(arbitrary, { freq: 4 });
  const row = fc.record({
    title: maybe(word),
    translations: fc.record({ ru: fc.record({ title: maybe(word) }) }),
    body: maybe(fc.array(word, { maxLength: 3 }).map((words) => words.join(' '))),
    tags: fc.uniqueArray(word, { maxLength: 2 }),
    phone: maybe(fc.constantFrom('+12025550143', '+12025550177')),
    fee: maybe(fc.record({ amount: fc.integer({ min: 0, max: 2000 }), currency: fc.constantFrom('EUR', 'USD') })),
    score: fc.integer({ min: 0, max: 2 }),
    parentId: maybe(fc.integer({ min: 1, max: 5 })),
  });
  for (const [index, values] of fc.sample(row, { seed: 19, numRuns: 30 }).entries())
    for (const name of ['note', 'memo'])
      await admin.create(`/${name}`, { ...values, ...(index < 5 && { parentId: null }) });

  const parameters = fc.record(
    {
      q: fc.oneof(word, fc.constantFrom('cal', 'ECLAIR zz', '555-0143', 'nothing')),
      sort: fc.constantFrom('title', 'phone', 'fee', 'parentId', 'score'),
      order: fc.constantFrom('ASC', 'DESC'),
      lang: fc.constant('ru'),
      page: fc.constantFrom(1, 2),
      match: fc.constant('any'),
    },
    { requiredKeys: [] },
  );
  const filter = fc.oneof(
    fc.tuple(fc.constantFrom('title', 'title_ne', 'title_contains', 'title_gte', 'body_contains', 'tags'), word),
    fc.tuple(fc.constantFrom('body_empty', 'tags_empty', 'isTranslated'), fc.boolean()),
    fc.constantFrom(['score', 1], ['fee_gte', '5.00 EUR'], ['phone', '+12025550143']),
  );
  const shown = ({ id, title, body, tags, fee, parent }) => ({ id, title, body, tags, fee, parent });
  let rowsSeen = 0;
  const property = fc.asyncProperty(parameters, fc.array(filter, { maxLength: 2 }), async (own, filters) => {
    const query = new URLSearchParams([...Object.entries({ ...own, size: 7 }), ...filters]);
    const [sealed, open] = [await admin.get(`/note?${query}`), await admin.get(`/memo?${query}`)];
    expect(sealed.status).toBe(open.status);
    expect(sealed.response?.count).toBe(open.response?.count);
    expect(sealed.response?.rows.map(shown)).toEqual(open.response?.rows.map(shown));
    rowsSeen += open.response?.rows.length ?? 0;
  });
  await fc.assert(property, { seed: 19, numRuns: 120 });
  expect(rowsSeen).toBeGreaterThan(200);

  const exported = async (name) =>
    String((await admin.get(`/${name}/export?sort=title&order=DESC&q=a`)).body).replace(
      /\d{4}-\d\d-\d\d.[\d:.]+Z?/g,
      '',
    );
  expect((await exported('note')).split('\n').slice(1)).toEqual((await exported('memo')).split('\n').slice(1));
});

test('a sealed field stays unique, and its rows can be named in an import', async () => {
  const { id } = await admin.create('/note', { code: 'Alpha', title: 'Only one' });
  expect((await admin.post('/note', { code: 'ALPHA' })).status).toBe(409);
  const file = new File(['code,parent\nBeta,Only one\n'], 'notes.csv');
  expect((await admin.post('/note/import', form({ file }))).status).toBe(200);
  expect((await admin.get('/note?code=beta')).response.rows).toMatchObject([{ parent: { id, title: 'Only one' } }]);
});

test('no marker in a sensitive field, a file, the trash or a chat is stored readable', async () => {
  const therapist = await server.signInAs('therapist');
  const patient = await server.signInAs('user', { therapistId: therapist.user.id });
  const lists = [
    'feel',
    'bodysensation',
    'experience',
    'perception',
    'withWhomOrWhatSituation',
    'whatINeed',
    'whatDoNow',
  ];
  const words = Object.fromEntries(lists.map((name) => [name, '["Xylomarker"]']));
  const entry = await patient.create('/journal-entries', {
    emotion: 'Xylomarker',
    description: 'Xylomarker',
    ...words,
  });
  await patient.put(`/journal-entries/${entry.id}`, { description: 'Xylomarker again' });
  await therapist.create('/comments', { journalEntryId: entry.id, comment: 'Xylomarker' });
  await patient.create(`/journal-entries/${entry.id}/share`, { notes: 'Xylomarker' });
  const chat = await patient.create('/chat', { memberIds: [therapist.user.id] });
  await patient.create(`/chat/${chat.id}/messages`, { message: 'Xylomarker' });
  const scan = new File(['Xylomarker in a file'], 'Xylomarker.txt');
  const note = await admin.create('/note', form({ title: 'Xylomarker', code: 'Xylomarker', scan }));
  await admin.delete(`/note/${note.id}`);
  expect(placesHolding(server.environment, /ylomarker/i)).toEqual([]);

  expect((await therapist.get('/journal-entries?q=xylom again')).response.rows).toMatchObject([words]);
  expect((await therapist.get(`/chat/${chat.id}/messages?q=xylom`)).response.rows).toMatchObject([
    { message: 'Xylomarker' },
  ]);
  await admin.create(`/trash/note/${note.id}/restore`);
  expect(String(await download((await admin.get(`/note/${note.id}`)).response.scan))).toBe('Xylomarker in a file');
  await admin.create('/memo', { title: 'Xylomarker' });
  expect(placesHolding(server.environment, /ylomarker/i)).not.toEqual([]);
});

test('a sealed file gives any range, a thumbnail and a copy', async () => {
  const bytes = Buffer.from(Array.from({ length: 3 * 65_536 }, (_, index) => index % 251));
  const note = await admin.create('/note', form({ scan: new File([bytes], 'scan.bin'), image: await picture() }));
  expect((await download(note.scan)).equals(bytes)).toBe(true);
  for (const [start, end] of [
    [0, 0],
    [65_535, 65_536],
    [70_000, 196_607],
    [196_607, 196_607],
  ])
    expect(await download(note.scan, { range: `bytes=${start}-${end}` })).toEqual(bytes.subarray(start, end + 1));
  expect(String((await download(note.imageInfo.thumbnail)).subarray(8, 12))).toBe('WEBP');
  const copy = await admin.create('/note', { scan: note.scan });
  expect((await download(copy.scan)).equals(bytes)).toBe(true);
});

test.each([
  [
    'another row',
    (from, to) => sql`update "note" set "body" = (select "body" from "note" where id = ${from}) where id = ${to}`,
  ],
  ['another field', (_from, to) => sql`update "note" set "body" = "title" where id = ${to}`],
  ['nowhere, as plain text', (_from, to) => sql`update "note" set "body" = 'Planted' where id = ${to}`],
])('a value that comes from %s is refused', async (_name, tamper) => {
  const [one, other] = [await admin.create('/note', { body: 'One' }), await admin.create('/note', { title: 'Other' })];
  await run(tamper(one.id, other.id));
  const logged = vi.spyOn(server.app.log, 'child').mockReturnValue(server.app.log.child({}, { level: 'silent' }));
  const { body } = await admin.get(`/note/${other.id}`).finally(() => logged.mockRestore());
  expect(body).toMatchObject({ status: 500, errors: [{ msg: 'SEAL_BROKEN', args: { id: other.id, field: 'body' } }] });
  await run(sql`update "note" set "body" = null where id = ${other.id}`);
  expect((await admin.get(`/note/${other.id}`)).response.title).toBe('Other');
});

test('a long search lets other requests through, and ends when its caller leaves', async () => {
  const rows = Array.from({ length: 4500 }, (_, index) => `Row ${index}`);
  await admin.create('/note/import', form({ file: new File([['title', ...rows].join('\n')], 'notes.csv') }));
  expect((await admin.get('/note?q=row 449')).response.count).toBe(rows.filter((row) => row.includes('449')).length);

  const seal = server.app.seals.of('note');
  const open = seal.open.bind(seal);
  const leaving = new AbortController();
  const opened = vi.spyOn(seal, 'open').mockImplementation((row) => (leaving.abort(), open(row)));
  onTestFinished(() => opened.mockRestore());
  const headers = { authorization: `Bearer ${admin.token}` };
  await fetch(`${server.url}/api/v1/note?q=row`, { headers, signal: leaving.signal }).catch(() => undefined);
  // The scan takes a step in each turn of the event loop, and these take more turns than it has steps.
  for (let asked = 0; asked < 30; asked++) await admin.get('/check-server');
  expect(opened.mock.calls.length).toBeGreaterThan(0);
  expect(opened.mock.calls.length).toBeLessThan(rows.length);
});

describe('stored rows follow the description', () => {
  test('as an entity becomes sensitive, is changed, and stops being so', async () => {
    const plain = describedWith({ 'note.yaml': noteFile('note', false) });
    const sealed = describedWith({ 'note.yaml': noteFile('note', true) }, { earlier: plain });
    const changedFile = (isSensitive) =>
      `x-renamed-from: note\n${noteFile('letter', isSensitive)}`.replace(
        'body: { type: string, maxLength: 500',
        'text: { x-renamed-from: body, x-mend: { fit: true }, type: string, maxLength: 12',
      );
    const changed = describedWith({ 'letter.yaml': changedFile(true) }, { earlier: sealed });
    const opened = describedWith({ 'letter.yaml': changedFile(false) }, { earlier: changed });
    const own = await startServer({}, { described: plain });
    onTestFinished(() => own.stop());
    const make = (code) =>
      own.admin.create('/note', form({ code, body: 'A long sentence', scan: new File(['Quincemarker'], 'scan.txt') }));
    const [kept, deleted] = [await make('Kept'), await make('Deleted')];
    await own.admin.delete(`/note/${deleted.id}`);

    await own.restart({}, sealed);
    expect(placesHolding(own.environment, /Quincemarker/)).toEqual([]);
    const stored = JSON.stringify([
      await own.app.store.db.selectFrom('note').selectAll().execute(),
      await own.app.store.db.selectFrom('trash').selectAll().execute(),
    ]);
    expect(stored).not.toMatch(/sentence|Kept|Deleted\\"|scan\.txt/);
    expect((await own.admin.post('/note', { code: 'kept' })).status).toBe(409);

    await own.restart({}, changed);
    expect((await own.admin.get('/letter?q=sente')).response.rows).toMatchObject([
      { id: kept.id, text: 'A long sente' },
    ]);
    await own.restart({}, opened);
    await own.admin.create(`/trash/letter/${deleted.id}/restore`);
    const { rows } = (await own.admin.get('/letter?q=long&sort=code')).response;
    expect(rows).toMatchObject([{ code: 'Deleted', text: 'A long sente' }, { code: 'Kept' }]);
    for (const { scan } of rows) expect(String(await download(scan))).toBe('Quincemarker');
    expect((await own.admin.post('/letter', { code: 'kept' })).status).toBe(409);
  });
});
