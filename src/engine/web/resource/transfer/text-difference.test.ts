import { expect, test } from 'vitest';
import { differenceOf } from './text-difference';

const shown = (before: string, after: string): string[] =>
  differenceOf(before, after).map(({ lead, changed, tail }) => `${lead}[${changed}]${tail}`);

test.each([
  ['0071', '71', ['[00]71', '[]71']],
  ['aa', 'aaa', ['aa[]', 'aa[a]']],
  ['😀', '😁', ['[😀]', '[😁]']],
  [
    `${'a'.repeat(99)}x${'b'.repeat(99)}`,
    `${'a'.repeat(99)}y${'b'.repeat(99)}`,
    ['x', 'y'].map((sign) => `…${'a'.repeat(60)}[${sign}]${'b'.repeat(60)}…`),
  ],
])('%s to %s', (before, after, expected) => expect(shown(before, after)).toEqual(expected));
