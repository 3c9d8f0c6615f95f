import { expect, test } from 'vitest';
import { nextPeriodStart } from './calendar';

test.each([
  ['2030-01-31', 'month', '2030-01-31', '2030-02-28'],
  ['2030-02-28', 'month', '2030-01-31', '2030-03-31'],
  ['2030-11-30', 'quarter', '2030-11-30', '2031-02-28'],
  ['2032-02-29', 'year', '2032-02-29', '2033-02-28'],
  ['2035-02-28', 'year', '2032-02-29', '2036-02-29'],
])('from %s, a %s of a plan begun on %s ends before %s', (start, period, anchor, next) => {
  expect(nextPeriodStart(start, period, anchor)).toBe(next);
});
