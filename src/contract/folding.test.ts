import { expect, test } from 'vitest';
import { sortKey } from './folding';

test('keys order marked letters after their base letter', () => {
  const words = ['eagle', 'École', 'fig', 'еда', 'Ель', 'ёж', 'жар', 'Игра', 'ил', 'йод', 'кот'];
  expect(words.toReversed().sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1))).toEqual(words);
});
