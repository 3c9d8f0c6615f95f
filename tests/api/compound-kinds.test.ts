/** Formatted text, money, times, sounds, lists and groups. The kinds of one plain value have field-kinds.test.ts. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { form } from '../support/api';
import { acceptedCompound, REFUSED_COMPOUNDS } from '../support/compounds';
import { mp4, picture, wav } from '../support/media';
import { serverForFile } from '../support/server';
import { importFile, preview } from '../support/sheets';
import { describedWith, fixtureEntities } from '../support/workshop';

const SEED = 20300302;

const OPEN = fixtureEntities['compound.yaml'];
const SEALED = OPEN.replace('/compound\n  route: /compounds', '/secret\n  sensitive: true');

const { admin } = await serverForFile(
  {},
  { described: describedWith({ 'compound.yaml': OPEN, 'secret.yaml': SEALED }) },
);

const create = (values) => admin.create('/compound', values);
const list = async (query) => (await admin.get(`/compound?${query}`)).response.rows;
const newest = async (size) => (await list(`size=${size}`)).toReversed();
const pick = (record, like) => Object.fromEntries(Object.keys(like).map((name) => [name, record[name]]));

test.each([
  ['JSON', (values) => values],
  ['multipart', form],
])('whatever the schema accepts as %s is read back unchanged, after create and after update', (_name, encode) =>
  fc.assert(
    fc.asyncProperty(acceptedCompound, acceptedCompound, async (first, second) => {
      const created = await create(encode(first));
      expect(pick(created, first)).toEqual(first);
      expect((await admin.put(`/compound/${created.id}`, encode(second))).status).toBe(200);
      expect(pick((await admin.get(`/compound/${created.id}`)).response, second)).toEqual(second);
    }),
    { seed: SEED, numRuns: 30 },
  ),
);

test.each(['format=csv', 'labels=ru', 'format=xlsx&labels=en'])(
  'an export with %s imports back unchanged, and without its ids gives equal records',
  async (query) => {
    const batch = fc.sample(acceptedCompound, { seed: SEED, numRuns: 40 });
    for (const values of batch) await create(values);
    const ids = (await newest(batch.length)).map(({ id }) => `id=${id}`).join('&');
    const { body: file } = await admin.get(`/compound/export?sort=id&${query}&${ids}`);
    expect((await importFile(admin, '/compound', file)).body).toMatchObject({ response: { unchanged: batch.length } });
    await importFile(admin, '/compound', file, { mapping: [null] });
    const copies = await newest(batch.length);
    expect(ids).not.toContain(`id=${copies.at(-1).id}`);
    expect(copies.map((copy) => pick(copy, batch[0]))).toEqual(batch);
  },
);

test('whatever the schema rejects gets 400 naming the field and its item, and nothing is stored', async () => {
  const before = await newest(1);
  for (const [param, values] of Object.entries(REFUSED_COMPOUNDS)) {
    for (const value of values) {
      const { status, body } = await admin.post('/compound', { title: 'x', [param.split('.')[0]]: value });
      expect([value, status, body.errors?.map?.((issue) => issue.param)]).toEqual([value, 400, [param]]);
    }
  }
  expect(await newest(1)).toEqual(before);
});

test('no value gives 500, in a body, a form or a filter', () => {
  const names = [...new Set(Object.keys(REFUSED_COMPOUNDS).map((param) => param.split('.')[0]))];
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...names),
      fc.jsonValue(),
      fc.constantFrom('', '_gte'),
      async (name, value, end) => {
        const answers = await Promise.all([
          admin.post('/compound', { title: 'x', [name]: value }),
          admin.post('/compound', form({ title: 'x', [name]: value })),
          admin.get(`/compound?${new URLSearchParams({ [name + end]: JSON.stringify(value) })}`),
        ]);
        for (const { status } of answers) expect([200, 400]).toContain(status);
      },
    ),
    { seed: SEED, numRuns: 100 },
  );
});

test("a part gets its default and its kind's stored form, and its text is searched", async () => {
  const { id, ...read } = await create({
    title: 'x',
    token: '123E4567-E89B-12D3-A456-426614174000',
    venue: { phone: '(415) 555.2671', city: 'Riga' },
    questions: [{ text: 'Sleep?', answers: [{ wording: 'Беспокойно', points: 2 }] }],
  });
  expect(read).toMatchObject({
    token: '123e4567-e89b-12d3-a456-426614174000',
    venue: { phone: '+14155552671' },
    questions: [{ weight: 1 }],
  });
  expect(await list('q=беспокойно riga')).toMatchObject([{ id }]);
  expect(await list('q=wording')).toEqual([]);
});

test('money, times and durations are sorted and filtered by what they mean, and lists by what they hold', async () => {
  const rows = [
    [900, 'EUR', '09:05', 'PT9M', ['calm']],
    [-5, 'EUR', '10:00:00', 'PT90M', ['tense', 'calm']],
    [10_000, 'EUR', '09:30', 'P1D', ['a, b']],
    [1000, 'JPY', '23:00', 'PT2H', null],
  ];
  for (const [index, [amount, currency, startsAt, length, moods]] of rows.entries())
    await create({ title: `Measured ${index}`, price: { amount, currency }, startsAt, length, moods });
  const found = async (query) =>
    (await list(`q=Measured&order=ASC&${query}`)).map(({ title }) => title.at(-1)).join('');
  const expected = {
    'sort=price': '1023',
    'sort=startsAt': '0213',
    'sort=length': '0132',
    'price_gte=9 EUR': '02',
    'price_lte=5000 JPY': '3',
    'startsAt=10:00': '1',
    'length=PT1H30M': '1',
    'length_gte=PT100M': '23',
    'moods=calm': '01',
    'moods_empty=true': '3',
  };
  for (const [query, order] of Object.entries(expected)) expect([query, await found(query)]).toEqual([query, order]);
});

test("a reference carries its target's price as money", async () => {
  const price = { amount: 5, currency: 'JPY' };
  const { id } = await create({ title: 'x', price });
  expect((await create({ title: 'y', sequelId: id })).sequel).toEqual({ id, title: 'x', price });
});

test("the history holds a group's earlier value", async () => {
  const { id } = await create({ title: 'x', questions: [{ text: 'Before' }], fee: { amount: 1, currency: 'EUR' } });
  await admin.put(`/compound/${id}`, { questions: [{ text: 'After' }], fee: null });
  const [{ changes }] = (await admin.get(`/history/compound/${id}`)).response.entries;
  expect(changes).toMatchObject([
    { before: { fee: { amount: 1, currency: 'EUR' } }, after: { fee: null } },
    { before: { questions: [{ text: 'Before' }] }, after: { questions: [{ text: 'After' }] } },
  ]);
});

test('an import reads what people type, and names the item that is wrong', async () => {
  const headings = 'title|price|fee|startsAt|length|moods|scores|days';
  const sheet = (...rows) => [headings, ...rows].join('\n').replaceAll('|', '\t');
  await importFile(
    admin,
    '/compound',
    sheet('Typed|1 200,50 rub|7.5|9:30 pm|1 ч 30 мин|Спокойно, TENSE|1,5; 2|25/04/2030'),
  );
  expect(await newest(1)).toMatchObject([
    {
      price: { amount: 120_050, currency: 'RUB' },
      fee: { amount: 750, currency: 'EUR' },
      startsAt: '21:30',
      length: 'PT1H30M',
      moods: ['calm', 'tense'],
      scores: [1.5, 2],
      days: ['2030-04-25'],
    },
  ]);
  const { errors } = await preview(admin, '/compound', sheet('Wrong|19.99|1.005|25:00|1:30|calm; glad|1,5|x'));
  expect(errors.map(({ param, column }) => `${column} ${param}`)).toEqual([
    '2 price',
    '3 fee',
    '4 startsAt',
    '5 length',
    '6 moods.1',
    '7 scores',
    '8 days.0',
  ]);
});

describe('files', () => {
  const file = (name, content = name) => new File([content], name);
  const parts = (name, items, rest = {}) => {
    const data = form(rest);
    for (const item of items) data.append(name, item);
    return data;
  };
  const contents = (urls) => Promise.all(urls.map(async (url) => (await fetch(url)).text()));

  test('a sound is known by its content, and a player can seek in it', async () => {
    const { recording, recordingInfo } = await create(form({ title: 'x', recording: file('a.txt', wav()) }));
    expect(recordingInfo.type).toBe('audio/wav');
    const { status, headers } = await fetch(recording, { headers: { range: 'bytes=10-19' } });
    expect([status, headers.get('content-disposition')]).toEqual([206, expect.stringMatching(/^inline/)]);

    const withTracks = (...tracks) => {
      const index = `\0\0\0\0moov${tracks.map((track) => `hdlr${'\0'.repeat(8)}${track}`).join('')}`;
      const box = Buffer.from(index, 'latin1');
      box.writeUInt32BE(box.length);
      return Buffer.concat([mp4(24), box]);
    };
    const send = (content) => admin.post('/compound', form({ title: 'x', recording: file('a.m4a', content) }));
    expect((await send(withTracks('soun'))).response.recordingInfo.type).toBe('audio/mp4');
    for (const content of [withTracks('soun', 'vide'), mp4(100), '<script></script>'])
      expect((await send(content)).body.errors).toMatchObject([{ msg: 'NOT_A_SOUND', param: 'recording' }]);
  });

  test('a list of files is added to, reordered, cut and copied, and what leaves it is gone', async () => {
    const { id, handouts } = await create(parts('handouts', [file('a'), file('b')], { title: 'x' }));
    const [a, b] = handouts;
    const save = (body) => admin.put(`/compound/${id}`, body);
    const added = (await save(parts('handouts', [b, file('c'), a]))).response;
    expect(await contents(added.handouts)).toEqual(['b', 'c', 'a']);
    expect((await save(added)).response.updatedAt).toBe(added.updatedAt);

    const copy = await create({ title: 'Copy', handouts: [a, b] });
    expect((await save({ handouts: [a] })).response.handoutsInfo).toMatchObject([{ name: 'a' }]);
    expect((await fetch(b)).status).toBe(404);
    expect((await save({ handouts: [a, b] })).body.errors).toEqual([{ msg: 'FILE_GONE', param: 'handouts.1' }]);
    expect((await save({ handouts: [copy.handouts[0]] })).status).toBe(400);
    expect((await save(parts('handouts', [a, file('d'), file('e'), file('f')]))).body.message).toBe('TOO_MANY_ITEMS');
    expect((await save(parts('handouts', [a, file('big', 'x'.repeat(1001))]))).status).toBe(413);
    expect((await save({ handouts: [] })).response).toMatchObject({ handouts: null, handoutsInfo: null });
    expect(await contents(copy.handouts)).toEqual(['a', 'b']);
  });

  test('a sensitive entity, whose values are sealed, holds every kind and a list of files too', async () => {
    for (const values of fc.sample(acceptedCompound, { seed: SEED, numRuns: 5 })) {
      const { id } = await admin.create('/secret', parts('handouts', [file('a'), file('b')], values));
      const { response } = await admin.get(`/secret/${id}`);
      expect(pick(response, values)).toEqual(values);
      expect(await contents(response.handouts)).toEqual(['a', 'b']);
    }
  });

  test('each of several pictures is checked and gets its thumbnail', async () => {
    const refused = await admin.post('/compound', parts('photos', [await picture(), file('b.png')], { title: 'x' }));
    expect(refused.body.errors).toMatchObject([{ msg: 'NOT_AN_IMAGE', param: 'photos.1' }]);
    const { photosInfo } = await create(parts('photos', [await picture(), await picture()], { title: 'x' }));
    for (const { thumbnail } of photosInfo)
      expect((await fetch(thumbnail)).headers.get('content-type')).toBe('image/webp');
  });
});
