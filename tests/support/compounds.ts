/** Values for `tests/fixtures/entities/compound.yaml`, written from the documented rules and not from the checks. */
import fc from 'fast-check';
import { instant, line as anyLine, optional } from './specimens';

/** Text that cannot be seen counts as empty. */
const line = (maxLength) => anyLine(maxLength).filter((text) => /[\p{L}\p{N}\p{P}\p{S}]/u.test(text));

const record = (parts, requiredKeys) => fc.record(parts, { noNullPrototype: true, requiredKeys });
const some = (item, maxLength) => optional(fc.array(item, { minLength: 1, maxLength }));

const money = record({
  amount: fc.oneof(fc.integer({ min: -2000, max: 2000 }), fc.integer({ min: -Number.MAX_SAFE_INTEGER, max: 9e15 })),
  currency: fc.constantFrom('USD', 'RUB', 'JPY', 'KWD'),
});

const markup = fc.constantFrom('# Title', '\tcode', '- *a*  ', '<script>alert(1)</script>', '| a | b |', '=1+1');

const question = record(
  {
    text: line(30),
    weight: optional(fc.integer({ min: 1 })),
    answers: some(record({ wording: line(20), points: fc.nat() }), 3),
  },
  ['text', 'weight'],
);

/** A whole record that the schema accepts, already in the form in which it is read back. */
export const acceptedCompound = record({
  title: line(40),
  notes: some(fc.oneof(markup, line(40)), 5).map((lines) => lines && lines.join('\n')),
  price: optional(money),
  fee: optional(record({ amount: fc.nat(), currency: fc.constant('EUR') })),
  startsAt: optional(fc.tuple(instant, fc.constantFrom(16, 19, 23, 24)).map(([moment, end]) => moment.slice(11, end))),
  length: optional(fc.constantFrom('PT45M', 'PT90M', 'PT1H30M', 'P2W', 'P1Y2M3DT4H5M6.5S', 'PT0S')),
  token: optional(fc.uuid()),
  moods: optional(fc.shuffledSubarray(['calm', 'tense', 'a, b'], { minLength: 1 })),
  scores: some(
    fc.double({ min: -10, max: 10, noNaN: true }).map((value) => value + 0),
    5,
  ),
  days: optional(
    fc.uniqueArray(
      instant.map((text) => text.slice(0, 10)),
      { minLength: 1, maxLength: 3 },
    ),
  ),
  venue: optional(
    record({ city: line(20), phone: optional(fc.constant('+79161234567')), rent: optional(money) }, ['city']),
  ),
  questions: some(question, 4),
});

const euros = (amount) => ({ amount, currency: 'EUR' });

/** By the `param` that the refusal names. */
export const REFUSED_COMPOUNDS = {
  notes: [5, 'x'.repeat(2001), 'a\0', '\ud800'],
  price: [
    1999,
    '19.99',

    { amount: 1 },
    { currency: 'EUR' },
    { ...euros(1), tax: 1 },
    ...[19.99, '1999', null, 2 ** 53, 9e15 + 1].map(euros),
    ...['eur', 'EURO', 'QQQ', 978].map((currency) => ({ amount: 1, currency })),
  ],
  fee: [euros(-1), { amount: 1, currency: 'USD' }],
  startsAt: ['24:00', '9:30', '09:60', '09:30:61', 'noon', 930, '2030-03-01T09:30:00Z'],
  length: ['P', 'PT', 'P1DT', '90', 90, '1 h', 'PT1.5H', 'PT-5M', 'P1H'],
  token: ['123', '123e4567e89b12d3a456426614174000', 'g23e4567-e89b-12d3-a456-426614174000', 7],
  moods: ['calm', {}],
  'moods.1': [
    ['calm', 'glad'],
    ['calm', 'calm'],
    ['calm', null],
  ],
  scores: [3, [1, 2, 3, 4, 5, 6]],
  'scores.2': [
    [1, 2, 11],
    [1, 2, '3'],
    [1, 2, null],
    [1, 2, [3]],
  ],
  'days.1': [
    ['2030-03-01', '2030-02-30'],
    ['2030-03-01', '2030-03-01'],
  ],
  venue: ['Riga', [{ city: 'Riga' }], { city: 'Riga', floor: 2 }],
  'venue.city': [{}, { city: ' ' }, { city: 'x'.repeat(21) }],
  'venue.phone': [{ city: 'Riga', phone: '12345' }],
  'venue.rent': [{ city: 'Riga', rent: 5 }],
  questions: [{ text: 'a' }, Array(5).fill({ text: 'a' })],
  'questions.1': [
    [{ text: 'a' }, 'b'],
    [{ text: 'a' }, null],
    [{ text: 'a' }, { text: 'b', kind: 1 }],
  ],
  'questions.1.text': [[{ text: 'a' }, {}]],
  'questions.0.weight': [[{ text: 'a', weight: 0 }]],
  'questions.0.answers.1.points': [[{ text: 'a', answers: [{ wording: 'Yes', points: 1 }, { wording: 'No' }] }]],
  recording: ['song.mp3', { size: 10, type: 'audio/mpeg' }],
  'handouts.0': [['a.txt'], [{ size: 10, type: 'text/plain', key: 'abc' }], ['/api/v1/files/other/1/handouts/abc']],
};
