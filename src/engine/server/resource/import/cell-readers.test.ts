import { describe, expect, test } from 'vitest';
import { checkField } from '../../../contract/kinds';
import { cellReaderFor } from './cell-readers';

/** What each cell of one column is stored as, or the key of its refusal. */
async function readColumn(kind, cells, context = {}) {
  const field = { name: 'x', kind, ...context.field };
  const rows = cells.map((cell, index) => ({ number: index + 2, cells: [cell] }));
  const read = await cellReaderFor({ delimiter: ',', note() {}, ...context, field, index: 0, rows });
  return cells.map((cell) => {
    const found = read(cell);
    const checked = 'value' in found ? checkField(field, found.value) : found;
    return 'value' in checked ? checked.value : checked.issue.msg;
  });
}

const UNCLEAR = 'IMPORT_NUMBER_UNCLEAR';

describe('numbers', () => {
  test.each([
    ['4,5', 4.5],
    ['0,125', 0.125],
    ['1 234,5', 1234.5],
    ['1\u202f234\u00a0567', 1234567],
    ["1'234.5", 1234.5],
    ['1,234.5', 1234.5],
    ['1.234,5', 1234.5],
    ['1,234,567', 1234567],
    ['12,34,567', 1234567],
    ['−.5', -0.5],
    ['(1,200.5)', -1200.5],
    ['3-', -3],
    ['1,5E+3', 1500],
    ['1.234', 1.234],
    ['1,234', UNCLEAR],
    ['12 5', 'NOT_A_NUMBER'],
    ['1.2.3', 'NOT_A_NUMBER'],
    ['50%', 'NOT_A_NUMBER'],
    ['1e999', 'NOT_A_NUMBER'],
    ['-', 'NOT_A_NUMBER'],
  ])('%s is %s', async (text, value) => expect(await readColumn('number', [text])).toEqual([value]));

  test('one that could be thousands follows its column, or the choice that was made', async () => {
    expect(await readColumn('number', ['1,234', '4,5'])).toEqual([1.234, 4.5]);
    expect(await readColumn('number', ['1,234', '4.5'])).toEqual([1234, 4.5]);
    expect(await readColumn('number', ['1.234', '4.5', '4,5'])).toEqual([UNCLEAR, 4.5, 4.5]);
    expect(await readColumn('number', ['1.234', '1,234'], { delimiter: ';' })).toEqual([UNCLEAR, UNCLEAR]);
    expect(await readColumn('number', ['1.234', '1,234'], { decimal: 'comma' })).toEqual([1234, 1.234]);
  });

  test('a whole one is grouped, and never taken rounded', async () => {
    expect(await readColumn('integer', ['45.000'])).toEqual([UNCLEAR]);
    expect(await readColumn('integer', ['1,234', '7.0', '1.23457E+11'])).toEqual([1234, 7, 'IMPORT_NUMBER_ROUNDED']);
    expect(await readColumn('integer', ['1.234', '1,000'], { delimiter: ';' })).toEqual([1234, UNCLEAR]);
  });
});

describe('dates', () => {
  test.each([
    '2030-03-04',
    '2030/3/4',
    '20300304',
    '04.03.2030',
    '4-3-30',
    '4 Mar 2030',
    '04-MAR-30',
    'March 4th, 2030',
    'Monday, March 4, 2030',
    '4 марта 2030 г.',
    '4 мар. 2030',
    '04/03/2030 0:00',
    '2030-03-04T00:00:00.000Z',
    '47546',
    { text: '47546', number: 47546 },
  ])('%j is 4 March 2030', async (cell) => expect(await readColumn('date', [cell])).toEqual(['2030-03-04']));

  test.each(['30/02/2030', '2030', '03/2030', '4 Foo 2030', '1/1/1899', 'soon', { text: '2030', number: 2030 }])(
    '%j is refused',
    async (cell) => expect(await readColumn('date', [cell])).toEqual(['DATE_INVALID']),
  );

  test('a time is never dropped', async () =>
    expect(await readColumn('date', ['2030-03-04 10:30'])).toEqual(['IMPORT_DATE_HAS_TIME']));

  test.each([
    '04/03/2030 14:30',
    '4 March 2030 at 2:30 PM',
    '2030-03-04T17:30:00+03:00',
    '4.3.2030, 9:30 GMT-5',
    '47546,6041666667',
  ])('%s is 14:30 UTC', async (text) =>
    expect(await readColumn('dateTime', [text])).toEqual(['2030-03-04T14:30:00.000Z']),
  );

  test('a chosen order holds', async () =>
    expect(await readColumn('date', ['03/04/2030', '25/04/2030'], { dateOrder: 'mdy' })).toEqual([
      '2030-03-04',
      'DATE_INVALID',
    ]));
});

test('yes and no, in both languages', async () => {
  const cells = ['Yes', 'ДА', 'TRUE', '1', 'no', 'Нет', 'ЛОЖЬ', 'maybe'];
  expect(await readColumn('boolean', cells)).toEqual([true, true, true, true, false, false, false, 'NOT_A_BOOLEAN']);
});

test('an option, by its value or a label', async () => {
  const options = ['low', 'high', 'top'].map((value, index) => ({
    value,
    label: { en: value, ru: index ? 'Высокий' : 'Низкий' },
  }));
  expect(await readColumn('enum', ['LOW', 'низкий', 'Высокий', 'x'], { field: { options } })).toEqual([
    'low',
    'low',
    'IMPORT_OPTION_UNCLEAR',
    'NOT_AN_OPTION',
  ]);
});

test('a list, however it is parted', async () =>
  expect(await readColumn('textList', ['a, b', 'a, b; c', 'a\nb;', '["a;b"]'])).toEqual([
    ['a', 'b'],
    ['a, b', 'c'],
    ['a', 'b;'],
    ['a;b'],
  ]));
