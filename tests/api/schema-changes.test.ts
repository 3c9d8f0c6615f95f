import { existsSync, readdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { keptCount } from '../../src/engine/server/store/kept-counts';
import { expireSafetyCopies, removeSafetyCopies } from '../../src/engine/server/store/safety-copy';
import { containsText } from '../../src/engine/server/store/text-index';
import { onPostgres } from '../support/environment';
import { Evolving } from '../support/evolving';

const project = await Evolving.open();
beforeEach(() => project.reset());
afterAll(() => project.close());

const [text, integer, number, boolean] = ['string', 'integer', 'number', 'boolean'].map((type) => ({ type }));
const [date, time, file] = ['date', 'date-time', 'binary'].map((format) => ({ ...text, format }));
const list = { type: 'array', items: text };
const one = (entity) => ({ ...integer, 'x-reference': entity });
const many = (entity) => ({ type: 'array', items: one(entity) });
const mended = (property, mend) => ({ ...property, 'x-mend': mend });
const named = { properties: { title: text } };

/** `item`, beside two entities to point at. */
const described = (properties, rest = {}) => ({ tag: named, shelf: named, item: { properties, ...rest } });

async function given(properties, rows, rest) {
  await project.upgrade(described(properties, rest));
  for (const name of ['tag', 'shelf']) await project.insert(name, [{ title: 'A' }, { title: 'B' }]);
  await project.insert('item', rows);
}

const valuesOf = async (field, entity = 'item') => (await project.rows(entity)).map((row) => row[field]);

/** The message of a start that is refused, which must have changed nothing. */
async function refusal() {
  const before = await project.dump();
  const { message } = await project.start().then(
    () => expect.unreachable('The start was not refused.'),
    (error) => error,
  );
  expect(await project.dump()).toEqual(before);
  return message;
}

/** Each case is a field of one entity, with one value in a row and one in the trash. */
async function change(cases) {
  const byField = (part) => Object.fromEntries(cases.map((parts, index) => [`f${index}`, parts[part]]));
  await given(byField(0), [byField(1)]);
  await project.putInTrash('item', { id: 9, ...byField(1) });
  project.generate(described(byField(2)));
  return byField(3);
}

const stored = (key, size = 10, type = 'text/plain') => JSON.stringify({ key, name: 'a', type, size });

test('a value is converted where that is exact, in its row and in the trash', async () => {
  const expected = await change([
    [integer, 2 ** 53 - 1, number, 2 ** 53 - 1],
    [number, 4, integer, 4],
    [number, 0.1 + 0.2, text, '0.30000000000000004'],
    [text, '-12', integer, -12],
    [boolean, true, integer, 1],
    [integer, 0, boolean, false],
    [boolean, false, text, 'false'],
    [date, '2030-03-01', time, '2030-03-01T00:00:00.000Z'],
    [time, '2030-03-01T00:00:00.000Z', date, '2030-03-01'],
    [text, '2030-03-01T03:30+03:00', time, '2030-03-01T00:30:00.000Z'],
    [text, '(202) 555-0177', { ...text, format: 'phone' }, '+12025550177'],
    [text, 'a, "b"', list, JSON.stringify(['a, "b"'])],
    [list, '["only"]', text, 'only'],
    [text, '{ "a": 1 }', { type: 'object' }, '{"a":1}'],
    [{ ...integer, enum: [1, 2] }, 2, { ...text, enum: ['1', '2'] }, '2'],
    [integer, 2, one('tag'), 2],
    [one('tag'), 2, many('tag'), [2]],
    [many('tag'), [2], one('tag'), 2],
    [many('tag'), [2, 1], { ...many('tag'), 'x-on-delete': 'keep' }, [2, 1]],
    [integer, null, { ...number, default: 5 }, null],
    [file, stored('a', 10, 'image/png'), { ...file, contentMediaType: 'image/*' }, stored('a', 10, 'image/png')],
  ]);
  await project.start();
  expect(await project.rows('item')).toMatchObject([expected]);
  expect(await project.trashed('item')).toMatchObject([expected]);
});

test('a value that would change its meaning, or break a rule, stops the start', async () => {
  const faults = await change([
    [number, 1.5, integer, 'is not a whole number'],
    [text, '007', integer, 'cannot become the kind integer without a loss'],
    [text, '9007199254740993', number, 'cannot become the kind number without a loss'],
    [integer, 2, boolean, 'is not a valid boolean'],
    [time, '2030-03-01T10:00:00.000Z', date, 'cannot become the kind date without a loss'],
    [text, '2030-03-01T10:00:00.1234Z', time, 'cannot become the kind dateTime without a loss'],
    [text, '[]', { type: 'object' }, 'is not a valid json'],
    [list, '["a","b"]', text, 'has more items than 1'],
    [many('tag'), [1, 2], one('tag'), 'has more items than 1'],
    [one('tag'), 1, one('shelf'), 'points at another entity than shelf'],
    [{ ...text, enum: ['a', 'b'] }, 'b', { ...text, enum: ['a'] }, 'is none of a'],
    [{ ...text, format: 'multiline' }, 'a\nb', text, 'has a line break or a control character'],
    [file, stored('a'), text, 'cannot become the kind text without a loss'],
    [file, stored('b'), { ...file, 'x-max-bytes': 9 }, 'is too large a file'],
  ]);
  const message = await refusal();
  for (const [field, fault] of Object.entries(faults)) {
    expect(message).toContain(`item.${field} ${fault} in 1 row: id 1\n`);
    expect(message).toContain(`item.${field} ${fault} in 1 row in the trash: id 9\n`);
  }
});

describe('money, lists and groups', () => {
  const money = { type: 'object', format: 'money' };
  const group = (properties, required = []) => ({ type: 'object', properties, required });
  const listOf = (items, rest) => ({ type: 'array', items, ...rest });
  const choice = (...values) => ({ ...text, enum: values });
  const json = JSON.stringify;

  test('change their shape where that is exact, in the row and in the trash', async () => {
    const renamed = { ...choice('new'), 'x-options': { new: { 'x-renamed-from': 'old' } } };
    const expected = await change([
      [text, '19.99 EUR', money, json({ amount: 1999, currency: 'EUR' })],
      [money, json({ amount: 5, currency: 'JPY' }), text, '5 JPY'],
      [integer, 5, mended({ ...money, 'x-currencies': ['EUR'] }, { fit: true }), json({ amount: 5, currency: 'EUR' })],
      [text, 'PT5M', { ...text, format: 'duration' }, 'PT5M'],
      [text, '*a*', { ...text, contentMediaType: 'text/markdown' }, '*a*'],
      [choice('a'), 'a', listOf(choice('a', 'b')), '["a"]'],
      [list, '["1","2.5"]', listOf(number), '[1,2.5]'],
      [listOf(choice('old')), '["old"]', listOf(renamed), '["new"]'],
      [listOf(choice('a', 'b')), '["a","b"]', mended(listOf(choice('a', 'c')), { replace: { b: 'c' } }), '["a","c"]'],
      [{ type: 'object' }, '{"b":1,"a":"x"}', group({ a: text, b: integer }), '{"a":"x","b":1}'],
      [group({ a: text }), '{"a":"x"}', listOf(group({ a: text })), '[{"a":"x"}]'],
      [
        listOf(group({ a: integer, gone: text, level: choice('old') })),
        '[{"a":1,"gone":null,"level":"old"}]',
        listOf(group({ b: { ...text, 'x-renamed-from': 'a' }, level: renamed, c: { ...integer, default: 7 } }, ['c'])),
        '[{"b":"1","level":"new","c":7}]',
      ],
      [group({ a: text, b: text }), '{"a":"x","b":"y"}', mended(group({ a: text }), { fit: true }), '{"a":"x"}'],
      [file, stored('k'), listOf(file), `[${stored('k')}]`],
    ]);
    await project.start();
    expect(await project.rows('item')).toMatchObject([expected]);
    expect(await project.trashed('item')).toMatchObject([expected]);
    expect(await valuesOf('f3__key')).toEqual([expect.stringMatching(/^0+300\.000$/)]);
  });

  test('stop the start where a value would be lost or guessed', async () => {
    const expected = await change([
      [integer, 5, { ...money, 'x-currencies': ['EUR'] }, 'cannot become the kind money without a loss'],
      [money, json({ amount: 5, currency: 'JPY' }), { ...money, 'x-currencies': ['EUR'] }, 'is not a valid money'],
      [group({ a: text, b: text }), '{"b":"y"}', group({ a: text }), 'cannot become the kind group without a loss'],
      [listOf(group({ a: text })), '[{"a":"x"}]', listOf(group({ a: text, b: text }, ['b'])), 'at *.b has no value'],
      [listOf(integer), '[1,2]', integer, 'has more items than 1'],
    ]);
    const message = await refusal();
    for (const [field, fault] of Object.entries(expected)) expect(message).toContain(`item.${field} ${fault} in 1 row`);
  });

  test('give up only the files that a mend cuts off', async () => {
    await given({ files: listOf(file) }, [{ files: `[${stored('kept')},${stored('cut')}]` }]);
    await project.write((db) =>
      db
        .insertInto('storedFile')
        .values([{ key: 'kept' }, { key: 'cut' }])
        .execute(),
    );
    await project.upgrade(described({ files: mended(file, { fit: true }) }));
    expect(await project.table('storedFile')).toMatchObject([{ key: 'kept' }]);
  });
});

test('a mend changes only what breaks the rules', async () => {
  const expected = await change([
    [text, 'Ab😀de', mended({ ...text, maxLength: 3 }, { fit: true }), 'Ab😀'],
    [number, 7.6, mended(integer, { fit: true }), 8],
    [integer, 70, mended({ ...integer, maximum: 60 }, { fit: true }), 60],
    [integer, 50, mended({ ...integer, maximum: 60 }, { otherwise: 1, replace: { 50: 2 } }), 50],
    [time, '2030-03-01T10:00:00.000Z', mended(date, { fit: true }), '2030-03-01'],
    [text, 'n/a', mended(integer, { replace: { 'n/a': null }, otherwise: 1 }), null],
    [text, 'many', mended(integer, { fit: true, otherwise: 1 }), 1],
    [many('tag'), [2, 1], mended(one('tag'), { fit: true }), 2],
    [one('tag'), 1, mended(one('shelf'), { replace: { 1: 2 } }), 2],
    [{ ...text, enum: ['a'] }, 'a', { ...text, enum: ['b'], 'x-options': { b: { 'x-renamed-from': 'a' } } }, 'b'],
  ]);
  await project.start();
  expect(await project.rows('item')).toMatchObject([expected]);
  expect(await project.trashed('item')).toMatchObject([expected]);
});

describe('a refused start', () => {
  const before = { title: text, minutes: integer, code: text, tagId: integer };
  const after = {
    title: { ...text, maxLength: 3 },
    minutes: number,
    code: { ...text, 'x-unique': true },
    tagId: one('tag'),
  };
  const rows = Array.from({ length: 600 }, (_, index) => ({
    title: index % 50 === 0 ? 'Private' : 'Ok',
    minutes: index === 599 ? null : index,
    code: index === 550 ? 'CODE 0' : `code ${index}`,
    tagId: index === 1 ? 77 : 1,
  }));
  let message;

  beforeEach(async () => {
    await given(before, rows);
    project.generate(described({ ...after, level: integer }, { required: ['minutes', 'level'] }));
    message = await refusal();
  });

  test('names every field with its count and first ids, and goes on once the mends are declared', async () => {
    expect(
      message
        .split('\n')
        .filter((line) => line.startsWith('  item.'))
        .sort(),
    ).toEqual([
      '  item.code repeats the value of another row in 1 row: id 551',
      '  item.level has no value in 600 rows: ids 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, …',
      '  item.minutes has no value in 1 row: id 600',
      '  item.tagId points at no stored tag in 1 row: id 2',
      '  item.title is longer than 3 characters in 12 rows: ids 1, 51, 101, 151, 201, 251, 301, 351, 401, 451, …',
    ]);
    expect(message).toContain('x-mend: { fit: true }');
    expect(message).not.toContain('Private');

    const properties = {
      title: mended(after.title, { fit: true }),
      minutes: mended(after.minutes, { otherwise: 0.5 }),
      code: mended(after.code, { rows: { 551: 'Другой', 1: 'untouched' } }),
      tagId: mended(after.tagId, { otherwise: null }),
      level: mended(integer, { otherwise: 3 }),
    };
    await project.upgrade(described(properties, { required: ['minutes', 'level'] }));
    const wanted = structuredClone(rows).map((row) => ({ ...row, title: row.title.slice(0, 3), level: 3 }));
    Object.assign(wanted[550], { code: 'Другой', code__key: expect.stringContaining('друг') });
    wanted[599].minutes = 0.5;
    wanted[1].tagId = null;
    expect(await project.rows('item')).toMatchObject(wanted);
  });

  test('goes on with every value once the change is taken back', async () => {
    await project.upgrade(described(before), { drops: ['level'] });
    expect(await project.rows('item')).toMatchObject(rows);
  });
});

test('a mended value never pushes out one that was right', async () => {
  const unique = { ...text, 'x-unique': true };
  await given({ code: unique }, [{ code: 'abcd' }, { code: 'ABC' }]);
  await project.upgrade(described({ code: mended({ ...unique, maxLength: 3 }, { fit: true, otherwise: null }) }));
  expect(await valuesOf('code')).toEqual([null, 'ABC']);
});

test('rows that clash under an older unique rule stay when their field changes', async () => {
  const unique = { ...text, 'x-unique': true };
  await given({ code: unique }, [{ code: 'abc' }, { code: 'ABC' }]);
  await project.upgrade(described({ code: { ...unique, maxLength: 3 } }));
  expect(await valuesOf('code')).toEqual(['abc', 'ABC']);
});

test('changes of every kind make one migration, which renamed entities, their links and the trash all follow', async () => {
  const large = { 'x-resource': { large: true } };
  const before = { title: text, minutes: integer, note: text, sheet: file, tagIds: many('tag'), shelfId: one('shelf') };
  const row = { title: 'Квадрат', minutes: 4, note: 'Obsolete', sheet: stored('a'), tagIds: [2, 1], shelfId: 1 };
  await given(before, [row], large);
  await project.putInTrash('item', { ...row, id: 9, sheet: stored('b') }, { fileKeys: '["b"]' });
  await project.putInTrash('shelf', { id: 9 });
  const links = ['tagIds', 'shelfId'].map((field) => ({ entity: 'item', field, ids: [1] }));
  await project.putInTrash('tag', { id: 9 }, { links: JSON.stringify(links) });
  await project.write((db) =>
    db
      .insertInto('storedFile')
      .values(['a', 'b', 'c'].map((key) => ({ key })))
      .execute(),
  );

  const after = {
    label: { ...named, 'x-renamed-from': 'tag' },
    exercise: {
      ...large,
      'x-renamed-from': 'item',
      required: ['name', 'teacher'],
      properties: {
        name: { ...text, maxLength: 10, 'x-unique': true, 'x-renamed-from': 'title' },
        length: { ...number, 'x-renamed-from': 'minutes' },
        labelIds: { ...many('label'), 'x-renamed-from': 'tagIds' },
        teacher: { ...text, default: 'Ирина' },
        firstId: { ...one('label'), default: 2 },
      },
    },
  };
  expect(() => project.generate(after, { drops: ['note', 'shelves'] })).toThrow(
    /Nothing declares shelf, exercise.sheet, exercise.shelfId any more.*"--drop shelves".*-- --drop shelf --drop exercise.note /s,
  );
  await project.upgrade(after, { drops: ['shelf', 'note', 'exercise.sheet', 'exercise.shelfId'] });
  expect(project.files).toHaveLength(2);
  expect(project.generate(after)).toBeUndefined();

  const wanted = { name: 'Квадрат', length: 4, labelIds: [2, 1], teacher: 'Ирина', firstId: 2 };
  expect(await project.rows('exercise')).toMatchObject([wanted]);
  expect(await project.trashed('exercise')).toMatchObject([wanted]);
  expect(await project.table('trash')).toMatchObject([
    { entity: 'exercise', fileKeys: '[]' },
    { entity: 'label', links: JSON.stringify([{ entity: 'exercise', field: 'labelIds', ids: [1] }]) },
  ]);
  expect(await project.table('storedFile')).toMatchObject([{ key: 'c' }]);
  expect(JSON.stringify(await project.dump())).not.toMatch(/obsolete/i);
  expect(project.entities.exercise.module).toBe('item');

  await project.insert('exercise', [{ name: 'Ирис' }]);
  const { db, dialect } = project.store;
  const found = (word) =>
    db
      .selectFrom('exercise')
      .select('id')
      .where(containsText(dialect, project.entities.exercise, word))
      .orderBy('id')
      .execute();
  expect(await found('ири')).toEqual([{ id: 1 }, { id: 2 }]);
  expect(await keptCount(db, 'exercise')).toBe(2);
  await expect(project.insert('exercise', [{ name: 'Lost', labelIds: [77] }])).rejects.toThrow(/foreign key/i);
  await expect(project.insert('exercise', [{ name: 'Lost', firstId: 77 }])).rejects.toThrow(/foreign key/i);
});

test('a file goes when a mend clears it, or when its field is dropped after a refused change', async () => {
  await given({ large: file, sheet: file }, [{ large: stored('a'), sheet: stored('b') }, { large: stored('c', 5) }]);
  await project.write((db) =>
    db
      .insertInto('storedFile')
      .values(['a', 'b', 'c'].map((key) => ({ key })))
      .execute(),
  );
  const large = mended({ ...file, 'x-max-bytes': 9 }, { otherwise: null });
  project.generate(described({ large, sheet: text }));
  await refusal();
  await project.upgrade(described({ large }), { drops: ['sheet'] });
  expect(await valuesOf('large')).toEqual([null, stored('c', 5)]);
  expect(await project.table('storedFile')).toMatchObject([{ key: 'c' }]);
});

test('entities that point at each other are dropped together, and so are their retention periods', async () => {
  const pair = {
    hen: { properties: { eggId: one('egg'), eggIds: many('egg') } },
    egg: { properties: { henId: one('hen') } },
  };
  await project.upgrade(pair);
  await project.insert('egg', [{}]);
  await project.insert('hen', [{ eggId: 1, eggIds: [1] }]);
  await project.insert('egg', [{ henId: 1 }]);
  const periods = ['hen', 'chat'].map((kind) => ({ kind, days: 30 }));
  await project.write((db) => db.insertInto('retentionPeriod').values(periods).execute());
  await project.upgrade({}, { drops: ['hen', 'egg'] });
  expect(await project.store.db.selectFrom('retentionPeriod').select('kind').execute()).toEqual([{ kind: 'chat' }]);
  expect(Object.keys((await project.dump()).tables).join()).not.toMatch(/hen|egg/);
});

test.each([
  ['the first', [0]],
  ['the second', [1]],
  ['neither', []],
])('migrations of two branches work together on a database that has applied %s', async (_name, applied) => {
  const base = { title: text, minutes: integer };
  await given(base, [{ title: 'Box', minutes: 4 }]);
  const [initial] = project.files;
  const name = { ...text, 'x-renamed-from': 'title' };
  const renamed = (properties) => ({ tag: named, shelf: named, exercise: { 'x-renamed-from': 'item', properties } });
  const others = { minutes: { ...number, 'x-index': true }, teacher: { ...text, default: 'Ira' }, tagIds: many('tag') };
  const branches = [
    renamed({ name, minutes: integer }),
    described({ title: { ...text, maxLength: 5 }, ...others }),
  ].map((files) => {
    const added = project.generate(files);
    rmSync(added.file);
    return added;
  });
  const paths = branches.map(({ text: steps }, index) => {
    const path = join(project.folder, `9000000000000${index}_branch.json`);
    writeFileSync(path, steps);
    return path;
  });
  await project.start([initial, ...applied.map((index) => paths[index])]);
  await project.upgrade(renamed({ name: { ...name, maxLength: 5 }, ...others }));
  expect(await project.rows('exercise')).toMatchObject([
    { name: 'Box', minutes: 4, teacher: 'Ira', tagIds: [], name__key: 'box', __search: 'box\nira' },
  ]);
});

test('a step of SQL runs in its place', async () => {
  await given({ title: text }, [{ title: 'Too long' }]);
  const statements = [`update "item" set "title" = 'Ok'`];
  const path = join(project.folder, '90000000000000_by-hand.json');
  writeFileSync(path, JSON.stringify([{ op: 'sql', sqlite: statements, postgres: statements }]));
  await project.upgrade(described({ title: { ...text, maxLength: 2 } }));
  expect(await valuesOf('title')).toEqual(['Ok']);
});

test('a draft drops without being asked, and so is applied to a new database only', async () => {
  await given({ title: text, note: text }, [{ note: 'Kept' }]);
  const { file: draft } = project.generate(described({ title: text }), { draft: true });
  expect(await refusal()).toContain('is a draft');
  expect(() => project.generate(described({ title: text }))).toThrow('--drop item.note');

  await project.reset();
  project.generate(described({ title: text, note: text }));
  await project.upgrade(described({ title: text }), { draft: true });
  expect([draft, project.files.at(-1)]).toEqual([expect.stringMatching(/_draft/), expect.stringMatching(/_draft/)]);
  expect(await project.rows('item')).toEqual([]);
});

test('a rename onto a stored name says how to keep either one, and each way does', async () => {
  const renamed = described({ title: { ...text, 'x-renamed-from': 'draft' } });
  const both = () => given({ title: text, draft: text }, [{ title: 'Old', draft: 'New' }]);
  await both();
  expect(() => project.generate(renamed)).toThrow('item.title is renamed from item.draft, but both are stored');
  const merged = { tag: { ...named, 'x-renamed-from': 'shelf' }, item: { properties: { title: text, draft: text } } };
  expect(() => project.generate(merged)).toThrow('tag is renamed from shelf, but both are stored');
  project.generate(described({ draft: text }), { drops: ['item.title'] });
  await project.upgrade(renamed);
  expect(await valuesOf('title')).toEqual(['New']);

  await project.reset();
  await both();
  await project.upgrade(renamed, { drops: ['item.draft'] });
  expect(await valuesOf('title')).toEqual(['Old']);
});

test("a dropped field's text leaves the titles in the trash", async () => {
  await given({ name: text, secret: text }, []);
  const rows = [
    ['Diagnosis', { secret: 'Diagnosis' }],
    ['Anna B', { name: 'Anna', secret: 'B' }],
    ['Anna', { name: 'Anna', secret: 'Anna' }],
    ['Anna', { name: 'Anna', secret: 'n' }],
  ];
  for (const [index, [title, row]] of rows.entries())
    await project.putInTrash('item', { id: index + 1, ...row }, { title });
  await project.upgrade(described({ name: text }), { drops: ['secret'] });
  expect((await project.table('trash')).map(({ title }) => title)).toEqual(['#1', 'Anna', 'Anna', 'Anna']);
});

// Only SQLite has such a copy. In CI a skipped test counts as failed.
if (!onPostgres)
  test('the copy from before an upgrade goes after a week, or at an erasure', async () => {
    const { DATA_DIR } = project.settings;
    const folder = join(DATA_DIR, 'backups');
    const daysAgo = (days) => new Date(Date.now() - days * 24 * 3600 * 1000);
    await given({ title: text }, [{ title: 'Long' }]);
    await expireSafetyCopies(DATA_DIR);
    expect(existsSync(folder)).toBe(false);
    project.generate(described({ title: { ...text, maxLength: 1 } }));
    await refusal();
    expect(readdirSync(folder)).toEqual([]);

    for (const [index, days] of [8, 6, 1].entries()) {
      const [notice] = await project.upgrade(described({ title: { ...text, maxLength: 10 + index } }));
      const copy = join(folder, `before-2030010100000${days}_item.sqlite`);
      renameSync(notice.slice(notice.indexOf(folder)), copy);
      utimesSync(copy, daysAgo(days), daysAgo(days));
    }
    writeFileSync(join(folder, 'mine.sqlite'), '');
    utimesSync(join(folder, 'mine.sqlite'), daysAgo(30), daysAgo(30));
    const left = () => readdirSync(folder).map((name) => name.replace('before-2030010100000', ''));
    await expireSafetyCopies(DATA_DIR);
    expect(left()).toEqual(['1_item.sqlite', '6_item.sqlite', 'mine.sqlite']);
    await removeSafetyCopies(DATA_DIR, daysAgo(3));
    expect(left()).toEqual(['6_item.sqlite', 'mine.sqlite']);
    await removeSafetyCopies(DATA_DIR);
    expect(left()).toEqual(['mine.sqlite']);
  });
