import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moneyIn, moneyText, toMinorUnits } from './money';

test.each([
  ['19.99', 'USD', 1999],
  ['0,07', 'EUR', 7],
  ['1 200', 'RUB', 120_000],
  ['1,200.5', 'USD', 120_050],
  ['1.200,5', 'EUR', 120_050],
  ['-1.1', 'USD', -110],
  ['500', 'JPY', 500],
  ['1.234', 'KWD', 1234],
  ['1,234', 'KWD', undefined],
  ['1,000', 'USD', undefined],
  ['1.000', 'EUR', undefined],
  ['5.5', 'JPY', undefined],
  ['1e3', 'USD', undefined],
  ['90071992547409.92', 'USD', undefined],
])('%s %s is %s minor units', (typed, currency, amount) => {
  expect(toMinorUnits(typed, currency)).toBe(amount);
});

test("an amount is written with its currency's own decimals, and every amount reads back", () => {
  expect(['USD', 'JPY', 'KWD'].map((currency) => moneyText({ amount: -7, currency }))).toEqual([
    '-0.07 USD',
    '-7 JPY',
    '-0.007 KWD',
  ]);
  const money = fc.record({ amount: fc.maxSafeInteger(), currency: fc.constantFrom('USD', 'JPY', 'KWD') });
  fc.assert(
    fc.property(money, (value) => void expect(moneyIn(moneyText(value))).toEqual(value)),
    { seed: 2030 },
  );
});
