import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchFor, sortKey } from './folding';

const byKey = (a, b) => (sortKey(a) < sortKey(b) ? -1 : 1);

test.each([
  [['eagle', 'École', 'fig', 'lyre', 'Łódź', 'map', 'еда', 'Ель', 'ёж', 'жар', 'Игра', 'ил', 'йод', 'кот']],
  [['Step', 'Step 2', 'Step 02', 'Step 2b', 'Step 10', 'Step 99999999', 'Step 100000000', 'Step 1000000000', 'Step a']],
  [['10.0.0.9', '10.0.0.20', '10.0.0.100', '10.0.2.0/24', '10.0.10.0/24', '192.0.2.1']],
])('keys give the order %j', (texts) => {
  expect(texts.toReversed().sort(byKey)).toEqual(texts);
});

test('keys order any two numbers as numbers', () => {
  const number = fc.bigInt({ min: 0n, max: 10n ** 30n });
  fc.assert(fc.property(number, number, (a, b) => sortKey(`v${a}x`) < sortKey(`v${b}x`) === a < b));
});

test.each([
  ['Café', 'CAFE\u0301'],
  ['Deep calm', ' Deep\u00a0 calm'],
  ['Calm', 'Ca\u200blm\u202c'],
  ['Calm', 'Ｃａｌｍ'],
  ['Calm', '\u0421alm'],
  ['Радость', 'Paдость'],
  ["O'Brien-Lee", 'O’Brien‑Lee'],
  ['fine', 'ﬁne'],
])('%j and %j are one name', (a, b) => {
  expect(sortKey(a)).toBe(sortKey(b));
  expect([searchFor(a)(b), searchFor(b)(a)]).toEqual([true, true]);
});

test.each([
  ['все', 'всё'],
  ['Helene', 'Hélène'],
  ['Agent 007', 'Agent 7'],
  ['01.2', '1.02'],
  ['cop', 'сор'],
  ['m2', 'm²'],
])('%j and %j are two names', (a, b) => {
  expect(sortKey(a)).not.toBe(sortKey(b));
});

test.each([
  ['helene', 'Hélène', true],
  ['королева', 'Королёва', true],
  ['lodz strasse', 'Straße in Łódź', true],
  ['istanbul', 'İstanbul', true],
  ['χαρα', 'Χαρά', true],
  ['мои', 'мой', false],
  ['мой', 'мои', false],
  ['мои\u0306', 'МОЙ', true],
  ['calm storm', 'calm sea', false],
])('the search %j in %j: %s', (typed, text, isFound) => {
  expect(searchFor(typed)(text)).toBe(isFound);
});
