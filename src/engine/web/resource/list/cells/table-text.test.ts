import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsIn, tableText } from './table-text';

test.each([
  ['lines that Excel has ended', 'a\tb\r\nc\t\r\n', '[["a","b"],["c",""]]'],
  ['a cell of two lines', '"one\r\ntwo ""2"""\tb', '[["one\\ntwo \\"2\\"","b"]]'],
  ['quotes that are part of the text', '"Calm"\t"No" she said\t5"', '[["\\"Calm\\"","\\"No\\" she said","5\\""]]'],
  ['nothing', '', '[[""]]'],
])('reads %s', (_name, text, cells) => expect(JSON.stringify(cellsIn(text))).toBe(cells));

test('a spreadsheet runs no copied text, and still gets a negative number', () => {
  expect(tableText([['=1+1', { number: '-5' }]])).toBe("'=1+1\t-5");
});

test('whatever is copied is pasted the same', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', ' ', '"', "'", '=', '\t', '\n'), maxLength: 5 });
  const table = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(table, (rows) => void expect(cellsIn(tableText(rows))).toEqual(rows)),
    { seed: 18, numRuns: 2000 },
  );
});
