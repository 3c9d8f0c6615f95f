import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { form } from '../support/api';
import { serverForFile } from '../support/server';
import { acceptedSpecimen, REFUSED_VALUES } from '../support/specimens';
import { describedWith } from '../support/workshop';

const SEED = 20300301;

const { admin } = await serverForFile({}, { described: describedWith() });
const make = async (path, titles) =>
  (await Promise.all(titles.map((title) => admin.create(path, { title })))).map(({ id }) => id);
const specimen = acceptedSpecimen(
  await make('/emotion', ['Joy', 'Fear']),
  await make('/perception', ['Safe', 'Small', 'Seen']),
);
const total = async () => (await admin.get('/specimen?size=1')).response.totalItems;

describe.each([
  ['JSON', (values) => values],
  ['multipart', form],
])('as %s', (_name, encode) => {
  test('whatever the schema accepts is read back unchanged, after create and after update', async () => {
    const property = fc.asyncProperty(specimen, specimen, async (first, second) => {
      const { id } = await admin.create('/specimen', encode(first));
      expect((await admin.get(`/specimen/${id}`)).response).toMatchObject(first);
      expect((await admin.put('/specimen', encode({ ...second, id }))).status).toBe(200);
      const read = (await admin.get(`/specimen/${id}`)).response;
      expect(Object.fromEntries(Object.keys(second).map((name) => [name, read[name]]))).toEqual(second);
    });
    await fc.assert(property, { seed: SEED, numRuns: 40 });
  });

  test('empty values become null, and line breaks LF', async () => {
    const sent = {
      title: 'x',
      story: 'a\r\nb\rc',
      code: '',
      link: '  ',
      count: '',
      tags: [],
      words: '""',
      phone: '(415) 555.2671',
    };
    const read = {
      story: 'a\nb\nc',
      code: null,
      link: null,
      count: null,
      tags: null,
      words: '""',
      phone: '+14155552671',
    };
    expect(await admin.create('/specimen', encode(sent))).toMatchObject(read);
  });
});

test('whatever the schema rejects gets 400 naming the field, and nothing is stored', async () => {
  const before = await total();
  const valid = fc.sample(specimen, { seed: SEED, numRuns: 7 });
  for (const [param, values] of Object.entries(REFUSED_VALUES)) {
    for (const [index, value] of values.entries()) {
      const { status, body } = await admin.post('/specimen', { ...valid[index % valid.length], [param]: value });
      expect([param, value, status, body.errors?.map?.((issue) => issue.param)]).toEqual([param, value, 400, [param]]);
    }
  }
  expect(await total()).toBe(before);
});

test('no body and no query gives 500', async () => {
  const names = Object.keys(REFUSED_VALUES);
  const noise = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\0', '\ud800', '1e400', '9'.repeat(30), -1, 2 ** 60),
  );
  const parameter = fc.constantFrom(
    ...names,
    ...names.map((name) => `${name}_gte`),
    'page',
    'size',
    'sort',
    'order',
    'q',
    'id',
    '__proto__',
  );
  const property = fc.asyncProperty(
    fc.dictionary(fc.constantFrom(...names, 'id', 'updatedAt'), noise, { maxKeys: 2 }),
    parameter,
    noise,
    async (body, name, value) => {
      const query = new URLSearchParams([[name, typeof value === 'string' ? value : JSON.stringify(value)]]);
      const answers = await Promise.all([
        admin.post('/specimen', { title: 'x', ...body }),
        admin.put('/specimen', { id: 1, ...body }),
        admin.post('/specimen', value),
        admin.get(`/specimen?${query}`),
        admin.get(`/leaflet?${new URLSearchParams({ filter: JSON.stringify(body), range: JSON.stringify(value) })}`),
      ]);
      expect(answers.map(({ status }) => status).filter((status) => ![200, 400, 404, 409].includes(status))).toEqual(
        [],
      );
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: 200 });
});

test('deleting a target cascades or clears, as declared', async () => {
  const [[emotionId], [kept, gone]] = [
    await make('/emotion', ['Passing']),
    await make('/perception', ['Kept', 'Gone']),
  ];
  const { id } = await admin.create('/specimen', { title: 'Linked', emotionId, perceptionIds: [gone, kept] });
  expect((await admin.get(`/specimen?perceptionIds=${gone}`)).response.items.map((item) => item.id)).toEqual([id]);
  await admin.delete(`/perception/${gone}`);
  expect((await admin.get(`/specimen/${id}`)).response.perceptions).toEqual([{ id: kept, title: 'Kept' }]);
  expect((await admin.delete(`/emotion/${emotionId}`)).status).toBe(200);
  expect((await admin.get(`/specimen/${id}`)).status).toBe(404);
});

test('the id may travel in the query, and a file of exactly the limit is taken', async () => {
  const upload = (size) =>
    admin.post('/specimen', form({ title: 'File', attachment: new File([Buffer.alloc(size, 7)], 'a.bin') }));
  expect((await upload(1001)).status).toBe(413);
  const { response } = await upload(1000);
  expect(response.attachmentInfo).toMatchObject({ name: 'a.bin', size: 1000 });
  expect((await admin.delete(`/specimen?id=${response.id}`)).status).toBe(200);
  expect((await admin.delete('/specimen')).body.message).toBe('ID_NOT_PROVIDED');
});

test("an entity is served in ra-data-simple-rest's dialect", async () => {
  for (const title of ['b1', 'a1', 'c1', 'other']) await admin.post('/leaflet', { title });
  const { body, headers } = await admin.get(
    `/leaflet?${new URLSearchParams({ sort: '["title","DESC"]', range: '[1,2]', filter: '{"q":"1"}' })}`,
  );
  expect([body.map(({ title }) => title), headers.get('content-range')]).toEqual([['b1', 'a1'], 'leaflet 1-2/3']);
});
