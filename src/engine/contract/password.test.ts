import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { derivePassword, unmetNeeds } from './password';

test('the derivation is repeated SHA-512 over hex text, of the plain email and the composed password', () => {
  let expected = 'anna@example.orgПарольй1!';
  for (let round = 0; round < 55; round++) expected = createHash('sha512').update(expected).digest('hex');
  expect(derivePassword(' Anna@Example.org ', 'Парольи\u03061!')).toBe(expected);
});

test.each([
  ['Abcdef1!', '', ''],
  ['Abcde1!', 'length', 'length'],
  ['Abcdefgh', 'digit,special', ''],
  ['abcdefg1!', 'upper', 'upper'],
  ['abcdefghijkl1', 'upper,special', 'upper'],
  ['Пароль 2030', '', 'upper,lower,alphabet'],
  [`Aa1!${'x'.repeat(251)}`, '', 'brevity'],
  [`Aa1!${'x'.repeat(252)}`, 'brevity', 'brevity'],
])('the policies judge password %#', (password, standard, legacy) => {
  expect([unmetNeeds(password, 'standard').join(), unmetNeeds(password, 'legacy').join()]).toEqual([standard, legacy]);
});
