import { expect, it } from 'vitest';
import { language } from '.';
import { formatNumber } from './format';

it.each(['en', 'ru'] as const)('writes numbers in %s as the browser would', (shown) => {
  language.set(shown);
  const reference = new Intl.NumberFormat(shown, { maximumFractionDigits: 20 });
  const values = [0, 7, 999, 1000, -100, -1000, 12_345, 1_234_567, Number.MAX_SAFE_INTEGER, 1e21, 0.125, -1234.5];
  expect(values.map(formatNumber)).toEqual(values.map((value) => reference.format(value)));
});
