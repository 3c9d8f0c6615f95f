/** Export and import of every field kind, on a copy of the project that has an entity with all of them. */
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { serverForFile } from '../support/server';
import { importFile, preview, resave, sheetRow, soffice, workbookParts, zipOf } from '../support/sheets';
import { acceptedSpecimen } from '../support/specimens';
import { describedWith } from '../support/workshop';

const SEED = 2030;

const { admin } = await serverForFile({}, { described: describedWith() });

const idsOf = (path, titles) => Promise.all(titles.map(async (title) => (await admin.create(path, { title })).id));
const specimen = acceptedSpecimen(
  await idsOf('/emotion', ['Joy', '=Страх', '2']),
  await idsOf('/perception', ['Safe', 'a, b', 'c; "d"', '#1']),
);

const newest = async (size) => (await admin.get(`/specimen?size=${size}`)).response.items.toReversed();
const exportOf = async (records, query = '') =>
  (await admin.get(`/specimen/export?sort=id&${query}&${records.map(({ id }) => `id=${id}`).join('&')}`)).body;

async function createAll(batch) {
  for (const values of batch) await admin.create('/specimen', values);
  return newest(batch.length);
}

describe.each(['format=csv', 'labels=en', 'labels=ru', 'format=xlsx', 'format=xlsx&labels=ru'])(
  'an export with %s',
  (query) => {
    test('imports back unchanged, and without its ids gives equal records', () =>
      fc.assert(
        fc.asyncProperty(fc.array(specimen, { minLength: 1, maxLength: 8 }), async (batch) => {
          const records = await createAll(batch);
          const file = await exportOf(records, query);
          expect((await importFile(admin, '/specimen', file)).body).toMatchObject({
            response: { unchanged: batch.length },
          });
          expect(await newest(batch.length)).toEqual(records);
          expect((await importFile(admin, '/specimen', file, { mapping: [null] })).body).toMatchObject({
            response: { created: batch.length },
          });
          expect(await newest(batch.length)).toMatchObject(batch);
        }),
        { seed: SEED, numRuns: 15, endOnFailure: true },
      ));
  },
);

describe('cells that spreadsheets get wrong', () => {
  const column = async (name, ...cells) => {
    const report = await preview(
      admin,
      '/specimen',
      [`title;${name}`, ...cells.map((cell) => `0071;${cell}`)].join('\n'),
    );
    return { ...report, values: report.sample.map(({ values }) => values[name]) };
  };

  test('0071 stays text, and 4,5 in a semicolon file is 4.5', async () => {
    await importFile(admin, '/specimen', 'title;weight\n0071;4,5');
    expect(await newest(1)).toMatchObject([{ title: '0071', weight: 4.5 }]);
  });

  test('03/04/2030 alone is day first, and the preview says so', async () =>
    expect(await column('day', '03/04/2030')).toMatchObject({
      values: ['2030-04-03'],
      notes: [{ msg: 'IMPORT_DAY_FIRST', column: 2 }],
    }));

  test('beside 04/25/2030 it is month first', async () =>
    expect(await column('day', '03/04/2030', '04/25/2030')).toMatchObject({
      values: ['2030-03-04', '2030-04-25'],
      notes: [{ msg: 'IMPORT_MONTH_FIRST' }],
    }));

  test('a column that proves both orders is refused by row', async () =>
    expect((await column('day', '25/04/2030', '03/04/2030', '04/25/2030')).errors).toEqual([
      { msg: 'IMPORT_DATE_ORDERS_MIXED', param: 'day', row: 4, column: 2, value: '04/25/2030', args: { row: 2 } },
    ]));
});

describe.skipIf(!soffice && !process.env.CI)('LibreOffice (apt-get install libreoffice-calc-nogui)', () => {
  const values = {
    title: '=1+1',
    code: '0071',
    story: ' Радость\n<&> _x0041_',
    weight: 4.5,
    flag: true,
    day: '2030-03-04',
    moment: '2030-03-04T14:30:05.123Z',
  };
  const AS_SHOWN = 'csv:Text - txt - csv (StarCalc):44,34,76';
  // Without a window, LibreOffice does not look at a byte order mark.
  const AS_UTF8 = '--infilter=CSV:44,34,76';

  test('shows our XLSX and our CSV with text as text', async () => {
    const records = await createAll([values]);
    const [fromXlsx] = parse(await resave(await exportOf(records, 'format=xlsx'), 'xlsx', AS_SHOWN), { columns: true });
    expect(fromXlsx).toMatchObject({
      ...values,
      weight: '4.5',
      flag: 'TRUE',
      day: '04/03/2030',
      moment: '04/03/2030 14:30:05 UTC',
    });
    const [fromCsv] = parse(await resave(await exportOf(records), 'csv', AS_SHOWN, AS_UTF8), { columns: true });
    expect(fromCsv).toMatchObject({ title: "'=1+1", story: values.story });
  }, 180_000);

  test('saves our XLSX as one that imports unchanged, and writes its own that imports rightly', async () => {
    const saved = await resave(await exportOf(await createAll([values]), 'format=xlsx'), 'xlsx', 'xlsx');
    expect(await preview(admin, '/specimen', saved)).toMatchObject({ unchanged: 1, errors: [] });
    const typed = 'Specimens\n\nTitle,Count,Weight,Day,Level,Emotion\nЁлка,=6*7,4.5,2030-03-04,Низкий,joy\n';
    await importFile(admin, '/specimen', await resave(typed, 'csv', 'xlsx', AS_UTF8));
    expect(await newest(1)).toMatchObject([
      { title: 'Ёлка', count: 42, weight: 4.5, day: '2030-03-04', level: 'low', emotion: { title: 'Joy' } },
    ]);
  }, 180_000);
});

test('any file ends in rows, or in a refusal that has a message', async () => {
  const messages = Object.assign(
    {},
    ...Object.values(import.meta.glob('../../src/engine/messages/en/*.ts', { eager: true, import: 'default' })),
  );
  const records = await createAll(fc.sample(specimen, { seed: SEED, numRuns: 3 }));
  const [csv, xlsx] = [await exportOf(records), await exportOf(records, 'format=xlsx')];
  const headings = csv.toString().slice(1).split('\r\n')[0].split(',');
  const noise = fc.constantFrom(
    ...'",;\t\n\r\0\'=#[]{}<>&-.\ufeffя',
    '1e400',
    '99999999999999999999',
    '31/02/2030',
    '__proto__',
    'sep=',
    '\\u0000',
    '["\\ud800"]',
    '</c>',
    '<row r="-1">',
    '<c r="ZZZZZ9" t="s">',
    '<v>7</v>',
  );
  const mutated = (bytes) =>
    fc
      .array(fc.tuple(fc.nat(), fc.nat(6), fc.oneof(noise, fc.uint8Array({ maxLength: 4 }))), {
        minLength: 1,
        maxLength: 4,
      })
      .map((edits) =>
        edits.reduce(
          (now, [at, cut, put]) =>
            Buffer.concat([now.subarray(0, at % now.length), Buffer.from(put), now.subarray((at % now.length) + cut)]),
          bytes,
        ),
      );
  const cell = fc
    .array(fc.oneof(noise, fc.string()), { maxLength: 2 })
    .map((parts) => `"${parts.join('').replaceAll('"', '""')}"`);
  const sheet = Buffer.from(
    sheetRow('title', 'day', 'count') + sheetRow('a', '<c s="1"><v>47546</v></c>', '<c r="C2"><v>3</v></c>'),
  );
  const file = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    mutated(csv),
    mutated(xlsx),
    fc.tuple(fc.constantFrom(...headings), cell).map(([heading, value]) => `title,${heading}\nfuzz,${value}`),
    mutated(sheet).map((rows) => () => zipOf(workbookParts([rows.toString()]))),
  );
  const total = async () => (await admin.get('/specimen?size=1')).response.totalItems;
  let count = await total();
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(file, async (made) => {
      const { status, body } = await importFile(admin, '/specimen', typeof made === 'function' ? await made() : made);
      expect([200, 400, 409, 413]).toContain(status);
      for (const { msg = body.message } of status === 200 ? [] : [body.errors].flat())
        expect(messages[`API.${msg}`] ?? messages[`VALIDATION.${msg}`], msg).toBeDefined();
      expect(await total()).toBe((count += body.response?.created ?? 0));
      outcomes.add(body.message);
    }),
    { seed: SEED, numRuns: 500, endOnFailure: true },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['OK', 'IMPORT_DAMAGED_WORKBOOK', 'IMPORT_NOT_UTF8']));
}, 180_000);
