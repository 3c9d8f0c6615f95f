/** Large files meet a server whose heap is capped, so one that kept a whole file in memory would die. */
import { afterAll, expect, test } from 'vitest';
import { ADMIN, signIn } from '../support/api';
import { startProcess } from '../support/process';
import { importFile, sheetRow, workbookParts, zipOf } from '../support/sheets';

const server = await startProcess({ NODE_OPTIONS: '--max-old-space-size=256' });
afterAll(() => server.stop());
const admin = await signIn(server.url, ADMIN);

const FORMATS = {
  CSV: (rows) => rows.map((cells) => cells.join()).join('\n'),
  XLSX: (rows) => zipOf(workbookParts([rows.map((cells) => sheetRow(...cells)).join('')])),
};

const rowsOf = (count, cellsOf = () => ['a', 'b']) => [
  ['title', 'description'],
  ...Array.from({ length: count }, (_, index) => cellsOf(index)),
];

const answerTo = async (content) => (await importFile(admin, '/video', await content, { dryRun: true })).body;

test.each(Object.entries(FORMATS))(
  '%s past a limit is refused with that limit',
  async (_name, fileOf) => {
    expect(await answerTo(fileOf(rowsOf(200_100)))).toMatchObject({
      status: 413,
      errors: [{ msg: 'IMPORT_TOO_MANY_ROWS', args: { max: 200_000 } }],
    });
    for (const row of [1, 3, 1000, 2001]) {
      const withRow = (cells) => fileOf(rowsOf(2000).with(row - 1, cells));
      expect(await answerTo(withRow(['title', ...Array(row === 1 ? 599 : 500).fill('x')]))).toMatchObject({
        status: 413,
        errors: [{ msg: 'IMPORT_TOO_MANY_COLUMNS', args: { max: 500, row } }],
      });
      expect(await answerTo(withRow(['x'.repeat(600_000), 'y'.repeat(600_000)]))).toMatchObject({
        status: 413,
        errors: [{ msg: 'IMPORT_ROW_TOO_LONG', args: { max: 1_000_000, row } }],
      });
    }
  },
  120_000,
);

test('45 MB of CSV in 90 columns pass when one of them is used', async () => {
  const unused = (index) => `,${1000 + (index % 9000)}`.repeat(88);
  const lines = Array.from({ length: 100_000 }, (_, index) => `n${unused(index)},T${index}`);
  const content = `${'other,'.repeat(89)}title\n${lines.join('\n')}`;
  expect(content.length).toBeGreaterThan(44_000_000);
  expect((await answerTo(content)).response).toMatchObject({ created: 100_000, errors: [] });
}, 120_000);

const shared = (index) => `<c t="s"><v>${index}</v></c>`;

const workbookOf = (rows, texts) =>
  zipOf({
    ...workbookParts([rows.map((cells) => sheetRow(...cells)).join('')]),
    'xl/texts.xml': `<sst>${texts.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
  });

test('a workbook passes whose unused texts would fill the heap', async () => {
  // One letter beyond Latin-1 makes a text take two bytes for each of its characters.
  const texts = Array.from({ length: 4500 }, (_, index) => `я${index}${'x'.repeat(30_000)}`);
  const rows = texts.map((_, index) => [`A title that is long ${index}`, shared(index)]);
  const { response } = await answerTo(workbookOf([['title', 'other'], ...rows], texts));
  expect(response).toMatchObject({ created: 4500, errors: [] });
  expect(response.sample[4].cells[1]).toMatch(/^я4x/);
}, 120_000);

test('a small workbook that repeats one long text is refused', async () => {
  const rows = rowsOf(5000, () => ['a', shared(0)]);
  expect(await answerTo(workbookOf(rows, ['я'.repeat(30_000)]))).toMatchObject({
    status: 413,
    errors: [{ msg: 'IMPORT_TOO_MUCH_TEXT', args: { megabytes: 50 } }],
  });
}, 120_000);
