import { expect, test } from 'vitest';
import { searchFor } from '../../src/engine/contract/folding';
import { insertMany } from '../../src/engine/server/resource/typed';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;

/** Enough rows for the engine to take its paths for large tables. */
const WORDS = [
  'Радость',
  '50% off_',
  'say "hi"',
  'ёлка',
  'da39a3ee5e6b4b0d3255bfef95601890afd80709',
  'da39a3ee5e6b4b0d0000',
  'plain',
];
const descriptions = Array.from(
  { length: 3500 },
  (_, index) => `${WORDS[index % WORDS.length]} ${(index * 7919) % 3500}`,
);
await server.asSystem(async (work) =>
  descriptions.forEach((description) => work.record({ action: 'test', category: 'bulk', description })),
);

const list = async (query) => (await admin.get(`/event-viewer?${new URLSearchParams(query)}`)).response;
const idsOf = ({ events }) => events.map(({ id }) => id);
const stored = () =>
  server.app.store.db
    .selectFrom('systemEvent')
    .select(['id', 'description', 'category'])
    .orderBy('id', 'desc')
    .execute();

test('every page, from either end, is the one that plain paging gives', async () => {
  const all = await stored();
  for (const [filter, rows] of [
    [{}, all],
    [{ category: 'bulk' }, all.filter(({ category }) => category === 'bulk')],
  ]) {
    for (const page of [1, 2, 5, 6, 7, 8, 11, 12, 13]) {
      const answer = await list({ ...filter, page, size: 300 });
      expect([answer.totalItems, idsOf(answer)]).toEqual([
        rows.length,
        rows.slice((page - 1) * 300, page * 300).map(({ id }) => id),
      ]);
    }
  }
});

test('a deep page is right in both orders, with and without a missing id', async () => {
  await server.asSystem((work) =>
    insertMany(
      work,
      'emotion',
      descriptions.map((_, index) => ({ title: `Mood ${index}` })),
    ),
  );
  const ids = (await server.app.store.db.selectFrom('emotion').select('id').orderBy('id').execute()).map(
    ({ id }) => id,
  );
  async function expectPages() {
    for (const order of ['ASC', 'DESC']) {
      const { rows } = (await admin.get(`/emotion?sort=id&order=${order}&page=13&size=100`)).response;
      expect(rows.map(({ id }) => id)).toEqual((order === 'ASC' ? ids : ids.toReversed()).slice(1200, 1300));
    }
  }
  await expectPages();
  for (const place of [3400, 7]) await admin.delete(`/emotion/${ids.splice(place, 1)[0]}`);
  await expectPages();
});

test('ties keep their order across the turn in the middle of a sorted list', async () => {
  const pages = await Promise.all(
    [1, 2, 3, 4].map((page) => list({ category: 'bulk', sort: 'createdAt', page, size: 1000 })),
  );
  expect(pages.flatMap(idsOf)).toEqual(
    (await stored())
      .filter(({ category }) => category === 'bulk')
      .map(({ id }) => id)
      .reverse(),
  );
});

test.each([
  'радость',
  'ЁЛ',
  '50%',
  'f_',
  '_ 1',
  '"hi"',
  'y "h',
  'DA39A3EE5E6B4B0D3255',
  'a3ee5e6b4b0d3255bfef',
  'ость 34',
  'NEAR(a b)',
  'ain 3499 ',
  'радость 1750',
  'off_ 21',
  'hi" 7',
  '175 РАДОСТЬ bulk',
  'елка plain',
])('the indexed search for %s finds what a scan finds', async (q) => {
  const isSought = searchFor(q);
  const events = await server.app.store.db.selectFrom('systemEvent').selectAll().orderBy('id', 'desc').execute();
  const found = events.filter(({ user, action, category, description, performedOn, ipaddress }) =>
    isSought([user, action, category, description, performedOn, ipaddress].join(' ')),
  );
  const answer = await list({ q, size: 1000 });
  expect([answer.totalItems, idsOf(answer)]).toEqual([found.length, found.map(({ id }) => id)]);
});

test('the kept count follows creates, deletes and refused writes', async () => {
  const [first] = [
    await admin.create('/perception', { title: 'One' }),
    await admin.create('/perception', { title: 'Two' }),
  ];
  await admin.post('/perception', { title: 'Two' });
  await admin.delete(`/perception/${first.id}`);
  expect((await admin.get('/perception')).response.count).toBe(1);
});
