import { catalog } from '../support/project';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { ENCODING_NAMES } from '../../src/engine/contract/sheet/encodings';
import { form } from '../support/api';
import { picture } from '../support/media';
import { serverForFile } from '../support/server';
import { importFile, preview, sheetRow, workbookParts, zipOf } from '../support/sheets';

const server = await serverForFile();
const { admin } = server;

const rowsOf = async (path) => (await admin.get(`${path}?sort=id&size=1000`)).response.rows;
const places = (errors) => errors.map(({ row, column, msg }) => [row, column, msg]);
const valuesIn = async (content, options?) =>
  (await preview(admin, '/video', content, options))?.sample.map(({ values }) => values);

describe('a file as people save it', () => {
  const clean = 'title,description\nРадость,"Тепло, ""свет""\nи покой"\n0071,\n';
  const expected = [
    { title: 'Радость', description: 'Тепло, "свет"\nи покой' },
    { title: '0071', description: null },
  ];
  const parted = (delimiter) => clean.replace(/,(?! )/g, delimiter);

  test.each(
    Object.entries({
      clean,
      'a byte order mark': `\ufeff${clean}`,
      tabs: parted('\t'),
      semicolons: parted(';'),
      'a sep= line': `sep=^\r\n${parted('^')}`,
      CRLF: clean.replaceAll('\n', '\r\n'),
      CR: clean.replaceAll('\n', '\r'),
      'mixed line ends and none at the end': clean.replace('\n', '\r\n').trimEnd(),
      'title rows': `Video\nCreated,03/04/2030,by,"Anna; Ada"\n\n${clean}`,
      'blank rows and empty columns':
        ',,,\n,title,description,,\n\n,Радость,"Тепло, ""свет""\nи покой",,\n,,,,\n,0071\n  \n',
      'spaces around cells': clean.replace(/,(?! )/g, ' , '),
      'labels in another order': 'ОПИСАНИЕ;Title *\n"Тепло, ""свет""\nи покой";Радость\n;="0071"',
      'a code fence': `\`\`\`csv\n${clean}\`\`\``,
      'repeated headings': clean.replace('0071', 'title,description\n0071'),
      'file and unknown columns': 'title,image,description,mood\nРадость,a.png,"Тепло, ""свет""\nи покой",x\n0071',
    }),
  )('%s', async (_name, content) => expect(await valuesIn(content)).toEqual(expected));

  test.each([
    ['windows-1250', 'Łagodność'],
    ['windows-1251', 'Радость'],
    ['windows-1252', '“Café” – 5 €'],
    ['windows-1253', 'Χαρά'],
    ['shift_jis', '喜び'],
    ['utf-16le', '\u0100Joy'],
    ['utf-16be', 'Joy'],
  ])('%s is refused as not UTF-8, and read once it is named', async (encoding, title) => {
    const content = iconv.encode(`title\n${title}`, encoding);
    expect((await importFile(admin, '/video', content)).body).toMatchObject({
      status: 400,
      errors: [{ msg: 'IMPORT_NOT_UTF8', param: 'encoding' }],
    });
    expect(await valuesIn(content, { encoding })).toEqual([{ title }]);
  });

  test('every encoding that the description offers can be named, and a wrong one is refused', async () => {
    const { components } = (await admin.get('/openapi.json')).body;
    expect(components.schemas.ImportFile.properties.encoding.enum).toEqual(ENCODING_NAMES);
    for (const encoding of ENCODING_NAMES) {
      const content = encoding.startsWith('utf-16')
        ? iconv.encode('title\nJoy', encoding, { addBOM: true })
        : 'title\nJoy';
      expect(await valuesIn(content, { encoding }), encoding).toEqual([{ title: 'Joy' }]);
    }
    const odd = await importFile(admin, '/video', 'title\nJoy', { encoding: 'utf-16le' });
    expect(odd.body.message).toBe('IMPORT_NOT_IN_ENCODING');
  });

  test('a row of totals is not taken for a record', async () =>
    expect((await preview(admin, '/video', 'title,description\na,1\nИтого,1')).errors).toEqual([
      { msg: 'IMPORT_TOTALS_ROW', row: 3, value: 'Итого' },
    ]));

  test('a single column may hold commas', async () =>
    expect(await valuesIn('title\nSlow, deep breath')).toEqual([{ title: 'Slow, deep breath' }]));

  test('a workbook is read from the sheet that fits, with formats, runs of text and the 1904 calendar', async () => {
    const runs = '<c t="inlineStr"><is><r><t>A &amp; </t></r><r><t>B</t></r><rPh><t>x</t></rPh></is></c>';
    const rows =
      sheetRow('Title', 'Description') +
      sheetRow('<c s="2"><v>71</v></c>', '<c s="1"><v>46084</v></c>') +
      sheetRow(runs) +
      sheetRow('<c t="e"><v>#N/A</v></c>');
    const report = await preview(
      admin,
      '/video',
      await zipOf(workbookParts([sheetRow('Read me'), rows], '<workbookPr date1904="1"/>')),
    );
    expect(report.sample.slice(0, 2).map(({ cells }) => cells)).toEqual([
      ['0071', '2030-03-04'],
      ['A & B', ''],
    ]);
    expect(report.notes).toEqual([{ msg: 'IMPORT_ONE_SHEET', args: { sheet: 'Sheet2' } }]);
    expect(places(report.errors)).toEqual([[4, 1, 'IMPORT_BROKEN_CELL']]);
  });
});

describe('an import', () => {
  test('is previewed without a trace, and then stored with its events', async () => {
    const lastEvent = async () => (await admin.get('/event-viewer')).response.events.slice(0, 3);
    const [content, before] = ['Name of it,Notes\nJoy,Light\nFear,', await lastEvent()];
    const unmatched = await preview(admin, '/emotion', content);
    expect(unmatched.columns).toEqual([
      { heading: 'Name of it', field: null },
      { heading: 'Notes', field: null },
    ]);
    expect(unmatched.errors).toMatchObject([{ msg: 'IMPORT_NO_COLUMNS' }]);
    const mapping = ['title', 'description'];
    expect(await preview(admin, '/emotion', content, { mapping })).toMatchObject({ rows: 2, created: 2, errors: [] });
    expect([await rowsOf('/emotion'), await lastEvent()]).toEqual([[], before]);

    expect((await importFile(admin, '/emotion', content, { mapping })).response).toMatchObject({
      created: 2,
      dryRun: false,
    });
    expect(await rowsOf('/emotion')).toMatchObject([
      { title: 'Joy', description: 'Light', creator: { id: admin.user.id } },
      { title: 'Fear' },
    ]);
    expect((await lastEvent()).map(({ description }) => description)).toEqual([
      'Imported Emotions: 2 created, 0 updated',
      'Created Emotion Fear',
      'Created Emotion Joy',
    ]);
  });

  test('names every error by row and column, and stores nothing', async () => {
    const good = Array.from({ length: 600 }, (_, index) => `Good ${index},Joy`);
    const content = [
      'title,Emotion',
      'Calm,joy',
      '',
      `${'x'.repeat(41)},Nope`,
      ',Joy',
      'a,b,Joy',
      ...good,
      'CALM,Joy',
      'Lost,#9999',
    ].join('\n');
    const { status, body } = await importFile(admin, '/second-emotion', content);
    expect(status).toBe(400);
    expect(places(body.errors)).toEqual([
      [4, 1, 'TOO_LONG'],
      [4, 2, 'IMPORT_NAME_UNKNOWN'],
      [5, 1, 'REQUIRED'],
      [6, 3, 'IMPORT_EXTRA_CELLS'],
      [607, 1, 'ALREADY_EXISTS'],
      [608, 2, 'REFERENCE_NOT_FOUND'],
    ]);
    expect(body.errors[1]).toMatchObject({ param: 'emotionId', value: 'Nope' });
    expect((await preview(admin, '/second-emotion', content)).errors).toEqual(body.errors);
    expect(await rowsOf('/second-emotion')).toEqual([]);
  });

  test("finds the row that an entity's own rule refuses", async () => {
    const { errors } = await preview(admin, '/client', 'name\nAlpha\nBeta\nnone\nGamma\nbeta');
    expect(errors.map(({ row, param }) => [row, param])).toEqual([
      [4, 'name'],
      [6, 'name'],
    ]);
  });

  test('refuses an ambiguous name, but keeps the one that a record has', async () => {
    const [joy, fear] = await rowsOf('/emotion');
    await importFile(admin, '/second-emotion', 'title,emotionId\nTense,\nTense,Fear', {
      defaults: { emotionId: joy.id },
    });
    const [first, second] = await rowsOf('/second-emotion');
    expect([first.emotionId, second.emotionId]).toEqual([joy.id, fear.id]);
    expect((await preview(admin, '/third-emotion', 'title,Feeling\nStuck,Tense')).errors).toMatchObject([
      { msg: 'IMPORT_NAME_UNCLEAR', row: 2, args: { ids: `#${first.id}, #${second.id}` } },
    ]);
    await importFile(admin, '/third-emotion', `title,Feeling\nStuck,Tense #${second.id}`);
    const edited = (await admin.get('/third-emotion/export')).body.toString().replace('Stuck', 'Caught');
    expect((await importFile(admin, '/third-emotion', edited)).response.updated).toBe(1);
    expect(await rowsOf('/third-emotion')).toMatchObject([{ title: 'Caught', secondEmotionId: second.id }]);
  });

  test('takes an id after a name only if that record has the name', async () => {
    const [joy, fear] = await rowsOf('/emotion');
    const cells = [`Nonexistent mood #${fear.id}`, `Joy #${fear.id}`, `joy #${joy.id}`, `#${fear.id}`];
    const content = `Title,Emotion\n${cells.map((cell, index) => `Hashed ${index},${cell}`).join('\n')}`;
    expect(places((await preview(admin, '/second-emotion', content)).errors)).toEqual([
      [2, 2, 'IMPORT_NAME_UNKNOWN'],
      [3, 2, 'IMPORT_NAME_UNKNOWN'],
    ]);
  });

  test('takes the headings of earlier exports, and those of today', async () => {
    const fieldsOf = async (entity, headings) => {
      const path = catalog.entities[entity].calls.list.path.replace('/api/v1', '');
      return (await preview(admin, path, `${headings}\n`)).columns.map(({ field }) => field);
    };
    expect(await fieldsOf('user', 'Email,roleId,Role')).toEqual(['email', 'roleId', null]);
    expect(await fieldsOf('user', 'Email,Role')).toEqual(['email', 'roleId']);
    for (const headings of ['platformDetail,platform', 'platformDetail,Operating system', 'Platform,Operating system'])
      expect(await fieldsOf('version', headings)).toEqual(['platformId', 'platform']);
  });

  test('reads a day alone as its end, and a midnight that a cell shows as midnight', async () => {
    const cells = ['<c s="1"><v>47546</v></c>', '<c s="3"><v>47546</v></c>', '04/03/2030'];
    const rows = cells.map((cell, index) => sheetRow(`203.0.113.${index}`, cell)).join('');
    const workbook = await zipOf(workbookParts([sheetRow('ipaddress', 'expiry') + rows]));
    const { sample } = await preview(admin, catalog.entities.ipFilter.path.replace('/api/v1', ''), workbook);
    expect(sample.map(({ values }) => values.expiry.slice(10))).toEqual([
      'T23:59:59.999Z',
      'T00:00:00.000Z',
      'T23:59:59.999Z',
    ]);
  });

  test('updates a row by its id only while updatedAt matches, and leaves its file alone', async () => {
    const lake = await admin.create('/gallery', form({ title: '=1+1', description: 'Old', image: await picture() }));
    const exported = (await admin.get('/gallery/export')).body.toString();
    expect((await importFile(admin, '/gallery', exported)).response).toMatchObject({ unchanged: 1, updated: 0 });
    expect(await rowsOf('/gallery')).toEqual([lake]);

    const edited = `${exported.replace('Old', '')},'=2+2`;
    expect((await importFile(admin, '/gallery', edited)).response).toMatchObject({ updated: 1, created: 1 });
    expect(await rowsOf('/gallery')).toMatchObject([
      { title: '=1+1', description: null, image: lake.image },
      { title: '=2+2' },
    ]);

    const stale = await importFile(admin, '/gallery', exported.replace('Old', 'Other'));
    expect([stale.status, places(stale.body.errors)[0][2]]).toEqual([409, 'CHANGED_MEANWHILE']);
    const messages = async (content) => (await preview(admin, '/gallery', content)).errors.map(({ msg }) => msg);
    expect(await messages(`id,title\n${lake.id},New`)).toEqual(['IMPORT_UPDATED_AT_NEEDED']);
    expect(await messages(`id,title,updatedAt\n999,a,\n${lake.id},b,\n${lake.id},c,`)).toEqual([
      'IMPORT_ID_UNKNOWN',
      'IMPORT_UPDATED_AT_NEEDED',
      'IMPORT_ID_TWICE',
    ]);
    expect(await messages('description\na\nb')).toEqual(['IMPORT_COLUMN_MISSING']);
    expect(await messages('title,Название\na,b')).toEqual(['IMPORT_COLUMN_TWICE']);
  });

  test("keeps to the caller's permissions and scope", async () => {
    expect((await importFile(await server.signInAs('therapist'), '/emotion', 'title\nNew')).status).toBe(403);
    const [writer, other] = [await server.signInAs('user'), await server.signInAs('user')];
    const theirs = await other.create('/journal-entries', { emotion: 'Joy' });
    const content = `id,updatedAt,emotion,userId\n${theirs.id},${theirs.updatedAt},Anger,\n,,Fear,${other.user.id}\n,,Love,`;
    expect((await preview(writer, '/journal-entries', content)).errors.map(({ row }) => row)).toEqual([2, 3]);
  });
});

describe('a file that cannot be imported is refused with its cause', () => {
  /** States a larger unpacked size in the directory's last entry. */
  const claiming = (zip, size) => (zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24), zip);
  const workbook = () => zipOf(workbookParts([sheetRow('title') + sheetRow('Joy')]));

  test.each([
    [400, 'IMPORT_NO_ROWS', () => ''],
    [400, 'IMPORT_BAD_QUOTES', () => 'title\n"Joy\nFear'],
    [400, 'IMPORT_NOT_UTF8', () => picture()],
    [400, 'IMPORT_NOT_UTF8', () => Buffer.concat([Buffer.from('title\nРадость\n'), Buffer.from([0xff])])],
    [400, 'IMPORT_OTHER_FORMAT', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    [400, 'IMPORT_OTHER_FORMAT', () => zipOf({ 'content.xml': '<a/>' })],
    [400, 'IMPORT_DAMAGED_WORKBOOK', async () => (await workbook()).subarray(0, 300)],
    [400, 'IMPORT_DAMAGED_WORKBOOK', async () => claiming(await workbook(), 20)],
    [413, 'IMPORT_UNPACKS_TOO_LARGE', async () => claiming(await workbook(), 400_000_001)],
    [413, 'IMPORT_TOO_MANY_COLUMNS', () => `title,description\n${'a,'.repeat(600)}\n`],
    [413, 'FILE_TOO_LARGE', () => Buffer.alloc(50_000_001, 'a')],
  ])('%i %s', async (status, message, make) =>
    expect((await importFile(admin, '/video', await make())).body).toMatchObject({ status, message }),
  );

  test('as is a call without a file, or with a mistyped option', async () => {
    expect((await admin.post('/video/import', {})).body.errors).toEqual([{ msg: 'REQUIRED', param: 'file' }]);
    const file = new File(['title\nJoy'], 'rows.csv');
    expect((await admin.post('/video/import?dryrun=true', form({ file }))).body.message).toBe('IMPORT_UNKNOWN_OPTION');
    expect((await importFile(admin, '/video', 'title\nJoy', { mapping: ['image'] })).body.message).toBe(
      'IMPORT_UNKNOWN_FIELD',
    );
    expect(await rowsOf('/video')).toEqual([]);
  });
});
