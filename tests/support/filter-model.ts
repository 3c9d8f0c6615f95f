/** Random rows and filters, and what the filters mean, written from the manual and not from the engine's code. */
import fc from 'fast-check';

export const FINDING = `
type: object
required: [title]
x-resource:
  path: /api/v1/finding
  route: /findings
  large: true
  scope: { owner: ownerId }
  grants: { therapist: [read, export] }
  nested: [{ field: emotionId, path: '/api/v1/emotion-findings/{emotionId}' }]
properties:
  title: { type: string }
  story: { type: string, maxLength: 500 }
  count: { type: integer }
  weight: { type: number }
  flag: { type: boolean }
  level: { type: string, enum: [low, middle, high] }
  day: { type: string, format: date }
  moment: { type: string, format: date-time }
  phone: { type: string, format: phone }
  tags: { type: array, items: { type: string } }
  extra: { type: object }
  price: { type: object, format: money }
  startsAt: { type: string, format: time }
  length: { type: string, format: duration }
  moods: { type: array, items: { type: string, enum: [calm, tense, 'calm, tense'] } }
  scores: { type: array, items: { type: number } }
  venue: { type: object, properties: { city: { type: string } } }
  secret: { type: integer, x-read: administrator }
  emotionId: { type: integer, x-reference: emotion }
  perceptionIds: { type: array, items: { type: integer, x-reference: perception } }
  ownerId: { type: integer, x-reference: user }
`;

const TEXTS = ['Café by the sea', 'CAFE', 'cafe', 'Тихое озеро', 'ОЗЕРО', '50% calm', 'a_b', 'say "a", b'];
const PARTS = ['café', 'SEA caf', 'озер', '%', '_', 'a', '"a"', 'nowhere'];
const DAYS = ['2029-12-31', '2030-01-01', '2030-01-02', '2030-03-01'];
const MOMENTS = ['2029-12-31T23:59:59.999Z', '2030-01-01T00:00:00.000Z', '2030-01-01T23:59:59.999Z'];

const MINUTES = { PT9M: 9, PT90M: 90, PT1H30M: 90, PT2H: 120 };

const euros = (amount) => ({ amount, currency: 'EUR' });
const textOf = (value) =>
  value?.currency ? `${(value.amount / 100).toFixed(2)} ${value.currency}` : (value?.city ?? value);
const lowerCase = (text) => text.toLowerCase();
const withoutAccents = (text) => lowerCase(text).replace('é', 'e');
const instant = (text, isEnd) =>
  Date.parse(text.length > 10 ? text : `${text}T${isEnd ? '23:59:59.999' : '00:00:00.000'}Z`);

const EQUAL = ['', '_ne'];
const ORDERED = [...EQUAL, '_gte', '_lte', '_between'];

/** Each field's stored values, those that are only asked for, its operators beside `_empty`, and how it is compared. */
export const fieldsOf = ({ emotions, perceptions, owners }) => ({
  title: { values: TEXTS, isRequired: true, suffixes: [...EQUAL, '_contains'], key: lowerCase },
  story: { values: [...TEXTS, 'the sea\ncafé'], suffixes: ['_contains'] },
  count: { values: [-3, 0, 9, 10], suffixes: ORDERED },
  weight: { values: [-0.5, 0, 0.1, 2.5], suffixes: ORDERED },
  flag: { values: [true, false], suffixes: EQUAL },
  level: { values: ['low', 'middle', 'high'], suffixes: EQUAL },
  day: { values: DAYS, suffixes: ORDERED },
  moment: { values: MOMENTS, asked: [...DAYS, '2030-01-01T03:00:00+03:00'], suffixes: ORDERED, key: instant },
  phone: {
    values: ['+14155552671', '+79161234567'],
    asked: ['(415) 555-2671'],
    suffixes: EQUAL,
    key: (text) => text.replace(/\D/g, '').slice(-10),
  },
  tags: { values: TEXTS, isList: true, suffixes: [...EQUAL, '_contains'] },
  extra: { values: [{ a: 1 }], suffixes: [] },
  price: {
    values: [euros(-500), euros(999), euros(1000), { amount: 1000, currency: 'USD' }],
    suffixes: ORDERED,
    key: ({ amount }) => amount,
  },
  startsAt: { values: ['09:30', '09:30:00', '17:00'], suffixes: ORDERED, key: (text) => text.slice(0, 5) },
  length: { values: Object.keys(MINUTES), suffixes: ORDERED, key: (text) => MINUTES[text] },
  moods: { values: ['calm', 'tense', 'calm, tense'], isList: true, suffixes: EQUAL },
  scores: { values: [-1, 0, 1, 1.5, 11], isList: true, suffixes: EQUAL },
  venue: { values: TEXTS.map((city) => ({ city })), suffixes: ['_contains'] },
  emotionId: { values: emotions, suffixes: EQUAL },
  perceptionIds: { values: perceptions, isList: true, suffixes: EQUAL },
  ownerId: { values: owners, isRequired: true, suffixes: EQUAL },
});

export function anyRow(fields) {
  const valueOf = ({ values, isList, isRequired }) => {
    if (isList) return fc.shuffledSubarray(values, { maxLength: 2 });
    return isRequired ? fc.constantFrom(...values) : fc.option(fc.constantFrom(...values), { freq: 4 });
  };
  return fc.record(Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, valueOf(field)])));
}

/** Up to four filters, each `{ name, suffix, operands }`. */
export function anyFilters(fields) {
  const each = Object.entries(fields).flatMap(([name, { values, asked = [], suffixes }]) => {
    const value = fc.constantFrom(...values, ...asked);
    const some = (one) => fc.array(one, { minLength: 1, maxLength: 3 });
    const end = fc.option(value, { freq: 5 });
    const operands = {
      _gte: fc.tuple(value),
      _lte: fc.tuple(value),
      _between: some(fc.tuple(end, end).filter((ends) => ends.some((one) => one !== null))),
      _contains: some(fc.constantFrom(...PARTS)),
      _empty: fc.tuple(fc.boolean()),
    };
    return [...suffixes, '_empty'].map((suffix) =>
      (operands[suffix] ?? some(value)).map((chosen) => ({ name, suffix, operands: chosen })),
    );
  });
  return fc.uniqueArray(fc.oneof(...each), { maxLength: 4, selector: ({ name, suffix }) => name + suffix });
}

export const parametersOf = (filters) =>
  Object.fromEntries(
    filters.map(({ name, suffix, operands }) => [
      name + suffix,
      operands.map((one) => [one].flat().map(textOf).join()),
    ]),
  );

function passes(fields, row, { name, suffix, operands }) {
  const { key = (value) => value } = fields[name];
  const held = [row[name] ?? []].flat();
  // Money compares only within its currency.
  const holds = (own, operand, test) => operand === null || (own.currency === operand.currency && test());
  const isWithin = (from, to) =>
    held.some(
      (own) => holds(own, from, () => key(own) >= key(from)) && holds(own, to, () => key(own) <= key(to, true)),
    );
  const isEqual = () => operands.some((one) => held.some((own) => holds(own, one, () => key(own) === key(one))));
  const holdsWords = (part) =>
    part.split(' ').every((word) => withoutAccents(held.map(textOf).join(' ')).includes(withoutAccents(word)));
  return {
    '': isEqual,
    _ne: () => !isEqual(),
    _gte: () => isWithin(operands[0], null),
    _lte: () => isWithin(null, operands[0]),
    _between: () => operands.some(([from, to]) => isWithin(from, to)),
    _contains: () => operands.some(holdsWords),
    _empty: () => operands[0] === (held.length === 0),
  }[suffix]();
}

export const passesModel = (fields, row, filters, match) =>
  filters.length === 0 || filters[match === 'any' ? 'some' : 'every']((filter) => passes(fields, row, filter));
