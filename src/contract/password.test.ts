import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { derivePassword, meetsPolicy } from './password';

test('the derivation is repeated SHA-512 over hex text, of the plain email and the composed password', () => {
  let expected = 'anna@example.orgПарольй1!';
  for (let round = 0; round < 55; round++) expected = createHash('sha512').update(expected).digest('hex');
  expect(derivePassword(' Anna@Example.org ', 'Парольи\u03061!')).toBe(expected);
});

test.each([
  ['Abcdef1!', true, true],
  ['Abcde1!', false, false],
  ['Abcdefgh', false, true],
  ['abcdefg1!', false, false],
  ['Пароль 2030', true, false],
  [`Aa1!${'x'.repeat(251)}`, true, false],
  [`Aa1!${'x'.repeat(252)}`, false, false],
])('the policies judge password %#', (password, standard, legacy) => {
  expect([meetsPolicy(password, 'standard'), meetsPolicy(password, 'legacy')]).toEqual([standard, legacy]);
});
