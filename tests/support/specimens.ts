/** Values for `tests/fixtures/entities/specimen.yaml`, written from the documented rules and not from the checks. */
import fc from 'fast-check';

const character = fc.oneof(
  fc.constantFrom(...'aZ09 Жёй"\'\\%_<>&=+-@,;😊\u00a0\u202e'),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
);

export const line = (maxLength) =>
  fc.string({ unit: character, minLength: 1, maxLength }).filter((text) => text.trim() !== '' && !/\p{Cc}/u.test(text));

export const instant = fc
  .date({ min: new Date('1900-01-01T00:00:00Z'), max: new Date('9999-12-31T23:59:59.999Z'), noInvalidDate: true })
  .map((date) => date.toISOString());

export const optional = (values) => fc.option(values, { freq: 4 });

/** A whole record that the schema accepts, already in the form in which it is read back. */
export const acceptedSpecimen = (emotionIds, perceptionIds) =>
  fc.record(
    {
      title: line(40),
      code: optional(fc.stringMatching(/^[0-9A-Z]{2,8}$/)),
      story: optional(fc.array(line(60), { minLength: 1, maxLength: 4 }).map((lines) => lines.join('\n'))),
      count: optional(fc.integer({ min: -1e12, max: 1e12 })),
      weight: optional(fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)),
      flag: optional(fc.boolean()),
      level: optional(fc.constantFrom('low', 'high')),
      rank: optional(fc.constantFrom(1, 2, 3)),
      day: optional(instant.map((text) => text.slice(0, 10))),
      moment: optional(instant),
      email: optional(fc.constantFrom('Anna@clinic.health', "o'brien+x@example.co.uk", 'анна@пример.рф')),
      phone: optional(fc.constantFrom('+14155552671', '+79161234567', '+442079460958')),
      network: optional(fc.tuple(fc.ipV4(), fc.constantFrom('', '/0', '/24', '/32')).map((parts) => parts.join(''))),
      link: optional(fc.webUrl({ withQueryParameters: true }).filter((url) => url.length <= 255 && URL.canParse(url))),
      tags: optional(fc.array(line(20), { minLength: 1, maxLength: 5 })),
      words: fc.array(line(20), { maxLength: 3 }).map((items) => JSON.stringify(items.length > 0 ? items : '')),
      extra: optional(fc.constantFrom({ a: [1, 'ё', null] }, { nested: { deep: true } })),
      emotionId: optional(fc.constantFrom(...emotionIds)),
      perceptionIds: fc.shuffledSubarray(perceptionIds),
    },
    { noNullPrototype: true },
  );

export const REFUSED_VALUES = {
  title: [null, '', '   ', 5, true, {}, ['a'], 'x'.repeat(41), 'a\nb', 'a\tb', 'a\0', '\ud800'],
  code: ['A', 'abc', 'ABCDEFGHI'],
  story: ['я'.repeat(501), 'a\u0007', 'a\udc00'],
  count: [1.5, '7', 'seven', 1e12 + 1, -1e12 - 1, 1e300, true],
  weight: ['NaN', '1', {}, false],
  flag: ['yes', 1, 'true'],
  level: ['LOW', 'middle', 1],
  rank: [0, '1', 4],
  day: ['2030-02-30', '1899-12-31', '10000-01-01', '01/03/2030', '2030-03-01T00:00:00Z', 20300301],
  moment: [
    '01/03/2030',
    '2030-03-01T10:00',
    '2030-02-30T10:00:00Z',
    '2030-03-01T25:00:00Z',
    '9999-12-31T23:59:59-05:00',
    '2030-03-01T10:00:00+99:00',
  ],
  email: ['anna', 'anna@clinic', 'a b@c.de', 'a@b.c', 'a@b.de\r\nBcc: x@y.zz'],
  phone: ['12345', 'call me', '+7916', 4155552671],
  network: ['256.1.1.1', '1.2.3', '1.2.3.4/33', '01.2.3.4', '::1'],
  link: ['javascript:alert(1)', 'example.org', 'http://', 'https://a b'],
  tags: ['a', [1], [''], ['x'.repeat(21)], ['a', 'b', 'c', 'd', 'e', 'f'], [['a']]],
  words: ['plain', '[1]', '{"a":1}'],
  extra: ['text', 3, [1]],
  emotionId: [0, -1, 1.5, 'one', 999_999],
  perceptionIds: [1, ['a'], [999_999]],
  image: ['picture.png', { size: 10, type: 'image/png' }, 1],
};
