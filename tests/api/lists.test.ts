import { expect, test } from 'vitest';
import { serverForFile } from '../support/server';

const { admin } = await serverForFile();

const TITLES = [
  'Радость',
  'ёлка',
  '50% there',
  'snake_case',
  'say "hi"',
  'back\\slash',
  'apple',
  'Banana',
  'Ель',
  'Жар',
];
const rows = [];
for (const title of TITLES)
  rows.push(await admin.create('/emotion', { title, description: title === 'apple' ? 'ΟΔΟΣ, 505' : null }));

const titles = async (query, path = '/emotion') =>
  (await admin.get(`${path}?${new URLSearchParams(query)}`)).response.rows.map(({ title }) => title);

test.each([
  ['радость', ['Радость']],
  ['ЁЛ', ['Ель', 'ёлка']],
  ['е\u0308лк', ['ёлка']],
  ['50%', ['50% there']],
  ['_', ['snake_case']],
  ['"', ['say "hi"']],
  ['\\', ['back\\slash']],
  ['οδοσ', ['apple']],
  ["' or 1=1 --", []],
])('the search %s finds %j', async (q, found) => {
  expect(await titles({ q })).toEqual(found);
});

test('text sorts as in a dictionary, whatever its case', async () => {
  const ascending = [
    '50% there',
    'apple',
    'back\\slash',
    'Banana',
    'say "hi"',
    'snake_case',
    'Ель',
    'ёлка',
    'Жар',
    'Радость',
  ];
  expect(await titles({ sort: 'title' })).toEqual(ascending);
  expect(await titles({ sort: 'title', order: 'DESC' })).toEqual(ascending.toReversed());
});

test('a reference sorts by its title, and ties by id', async () => {
  for (const [title, parent] of [
    ['one', 7],
    ['two', 6],
    ['three', 7],
  ])
    await admin.create('/second-emotion', { title, emotionId: rows[parent].id });
  expect(await titles({ sort: 'emotionId' }, '/second-emotion')).toEqual(['two', 'one', 'three']);
  expect(await titles({ emotionId: rows[7].id }, '/second-emotion')).toEqual(['three', 'one']);
});

test('pages cover every row once, newest first, and each knows the count', async () => {
  const pages = await Promise.all([1, 2, 3, 4, 5].map((page) => admin.get(`/emotion?size=3&page=${page}`)));
  expect(pages.map(({ response }) => response.count)).toEqual([10, 10, 10, 10, 10]);
  expect(pages.flatMap(({ response }) => response.rows.map(({ title }) => title))).toEqual(TITLES.toReversed());
});

test('filters take equality, ranges, days and repeated ids', async () => {
  expect(await titles({ title: 'APPLE' })).toEqual(['apple']);
  expect(await titles({ id_gte: rows[1].id, id_lte: rows[2].id })).toEqual(['50% there', 'ёлка']);
  expect(
    await titles([
      ['id', rows[0].id],
      ['id', rows[9].id],
    ]),
  ).toEqual(['Жар', 'Радость']);
  expect(await titles({ createdAt_lte: rows[9].createdAt.slice(0, 10) })).toHaveLength(10);
  expect(await titles({ createdAt_gte: '9999-01-01' })).toEqual([]);
});

test.each([
  ['page=0', 'page'],
  ['size=1001', 'size'],
  ['size=ten', 'size'],
  ['sort=__search', 'sort'],
  ['order=up', 'order'],
  ['titel=x', 'titel'],
  ['id=x', 'id'],
  ['createdAt_gte=yesterday', 'createdAt_gte'],
  ['q=%00', 'q'],
])('%s is refused, naming %s', async (query, param) => {
  const { status, body } = await admin.get(`/emotion?${query}`);
  expect([status, body.errors[0].param]).toEqual([400, param]);
});

test.each(['emotion', 'gallery', 'video', 'perception', 'body-sensation', 'withwhomorwhat', 'whatINeed', 'whatICanDo'])(
  '/%s has the five calls',
  async (name) => {
    const { id } = await admin.create(`/${name}`, { title: 'First' });
    await admin.put(`/${name}/${id}`, { title: 'Second' });
    expect((await admin.get(`/${name}/${id}`)).response.title).toBe('Second');
    await admin.delete(`/${name}/${id}`);
    expect(await titles({ id }, `/${name}`)).toEqual([]);
  },
);
