import { expect, test } from 'vitest';
import { numberFromText } from '../../contract/kinds/number';
import { isoDayOf } from '../resource/kinds/date-text';
import { internationalNumber } from './phone-numbers';

const pasted = (text) => `\u202d${text}\u202c`;

test('inputs read a pasted value as it looks', () => {
  expect(internationalNumber(pasted('+1 (202) 555‑0147'), 'US')).toBe('+12025550147');
  expect(internationalNumber(pasted('8 (912) 345‑67‑89'), 'RU')).toBe('+79123456789');
  expect(numberFromText(pasted('−42'))).toBe(-42);
  expect(isoDayOf(pasted('05/01/2027'))).toBe('2027-01-05');
});
