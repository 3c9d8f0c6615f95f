import { expect, test } from 'vitest';
import { factsOf } from './description';

test('a field shows its limits, its examples and that it is deprecated', () => {
  const schema = { type: 'string', maxLength: 9, examples: ['Emma', 'Dune'], deprecated: true };
  expect(factsOf(schema)).toEqual(['maxLength: 9', 'examples: "Emma", "Dune"', 'deprecated: true']);
});
