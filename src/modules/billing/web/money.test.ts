import { expect, test } from 'vitest';
import { formatMoney, toDecimal, toMinorUnits } from './money';

test.each([
  ['19.99', 'USD', 1999],
  ['0,07', 'EUR', 7],
  ['1 200', 'RUB', 120_000],
  ['1.1', 'USD', 110],
  ['500', 'JPY', 500],
  ['1.234', 'KWD', 1234],
  ['1,000', 'USD', undefined],
  ['5.5', 'JPY', undefined],
  ['-1', 'USD', undefined],
])('%s %s is %s minor units', (typed, currency, amount) => {
  expect(toMinorUnits(typed, currency)).toBe(amount);
});

test("an amount is shown with its currency's own decimals", () => {
  expect([toDecimal(7, 'USD'), toDecimal(500, 'JPY'), toDecimal(1234, 'KWD')]).toEqual(['0.07', '500', '1.234']);
  expect(formatMoney(123_456, 'USD', 'en')).toBe('$1,234.56');
});
