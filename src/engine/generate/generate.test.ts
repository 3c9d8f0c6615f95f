import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { StoredSchema } from '../contract/stored-schema';
import config from '../../haven.config';
import { OWN, partsOf } from './layout';
import { readDescription } from './description';
import { buildDocument } from './document';
import { Plan } from './plan';
import { wantedTables } from './tables';

const EXAMPLE = readFileSync('tests/fixtures/entities/breathingExercise.yaml', 'utf8');

const folder = mkdtempSync(join(tmpdir(), 'haven-description-'));
for (const name of ['entities', 'operations', 'schemas']) mkdirSync(join(folder, name));
const parts = [...partsOf(config).slice(0, -1), { ...OWN, description: folder }];
afterAll(() => rmSync(folder, { recursive: true }));

function described(text) {
  writeFileSync(join(folder, 'entities/breathingExercise.yaml'), text);
  const description = readDescription(parts);
  buildDocument(description);
  return description;
}

test('money may spell out its two properties, as other OpenAPI tools need', () => {
  const parts = '{ amount: { type: integer, minimum: 5 }, currency: { type: string, enum: [EUR] } }';
  const price = `object, format: money, required: [amount, currency], properties: ${parts}`;
  const { fields } = described(EXAMPLE.replace('string, format: date', price)).catalog.entities.breathingExercise;
  expect(fields.find(({ kind }) => kind === 'money')).toMatchObject({ minimum: 5, currencies: ['EUR'] });
});

test('the example gets its defaults', () => {
  const { catalog } = described(EXAMPLE);
  const { fields, columns, menu } = catalog.entities.breathingExercise;
  expect(columns).toEqual([
    'image',
    'title',
    'emotionId',
    'minutes',
    'level',
    'published',
    'availableFrom',
    'creatorId',
    'createdAt',
  ]);
  expect(fields.find(({ name }) => name === 'availableFrom').label).toEqual({
    en: 'Available from',
    ru: 'Available from',
  });
  expect(fields.find(({ name }) => name === 'emotionId').label).toEqual({ en: 'Emotion', ru: 'Эмоция' });
  expect([menu.group, catalog.modules.breathingExercise.grants]).toEqual([undefined, {}]);
});

test('a record is not named by a value that events or some readers must not see', () => {
  const titleOf = (key, resource = '') =>
    described(EXAMPLE.replace('maxLength: 40,', `${key},`).replace('  route:', `${resource}  route:`)).catalog.entities
      .breathingExercise.title;
  expect(titleOf('x-sensitive: true')).toEqual([]);
  expect(titleOf('x-sensitive: true', '  sensitive: true\n')).toEqual(['title']);
  for (const key of ['x-sensitive: true', 'x-read: administrator'])
    expect(() => titleOf(key, '  title: [title]\n')).toThrow('.yaml:5: "title" cannot name a record');
});

test('a file with a byte order mark and CRLF reads the same, and one that is not UTF-8 is refused', () => {
  expect(described(`\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`).catalog).toEqual(described(EXAMPLE).catalog);
  expect(() => described(Buffer.from(`\ufeff${EXAMPLE}`, 'utf16le'))).toThrow('the file is not UTF-8');
});

test('labels keep the spelling of names, and tell two references to one entity apart', () => {
  const more = [
    'system: { type: string, enum: [iOS, macOS, x86_64, TLS, notSet, in_house, ON_HOLD] }',
    'afterwardsId: { type: integer, x-reference: emotion }',
  ];
  const { fields } = described(EXAMPLE + more.map((line) => `  ${line}\n`).join('')).catalog.entities.breathingExercise;
  const [system, first, second] = ['system', 'emotionId', 'afterwardsId'].map((wanted) =>
    fields.find(({ name }) => name === wanted),
  );
  expect(system.options.map(({ label }) => label.en).join()).toBe('iOS,macOS,x86_64,TLS,Not set,In house,On hold');
  expect([first.label, second.label]).toEqual([
    { en: 'Emotion', ru: 'Эмоция' },
    { en: 'Afterwards', ru: 'Эмоция (Afterwards)' },
  ]);
});

test.each([
  ['maxLength: 500', 'maxLenght: 500', 10, '"maxLenght" is not supported'],
  ['  route:', '  rout:', 5, '"rout" is not supported'],
  ['type: boolean, default: false', 'type: boolean, oneOf: []', 14, '"oneOf" is not supported'],
  ['x-reference: emotion', 'x-reference: emoton', 11, 'no entity "emoton"'],
  ['x-reference: emotion', 'x-reference: emotion, x-where: { colour: red }', 11, '"colour" is not a short'],
  ['x-reference: emotion', 'x-reference: user, x-where: { roleId: 99 }', 11, 'user.roleId never holds 99'],
  ['[title, emotionId]', '[title, emotion]', 2, '"emotion" is required but is no property'],
  ['minimum: 1,', 'minimum: 100,', 12, 'minimum is above maximum'],
  ['minimum: 1,', 'minLength: 1,', 12, '"minLength" is not supported for a field of the kind integer'],
  ['minimum: 1,', 'minimum: 1, x-mend: { otherwise: 0 },', 12, "0 in x-mend breaks the field's rule TOO_SMALL"],
  ['advanced]', 'advanced], x-options: { advanced: { x-renamed-from: beginner } }', 13, 'is still a value'],
  ['default: false', 'default: no', 14, 'the default breaks'],
  ['format: date', 'format: colour', 15, 'must be equal to one of the allowed values'],
  ['string, format: date', 'object, format: money, x-currencies: [EURO]', 15, '"EURO" is not a currency'],
  ['string, format: date', 'object, format: money, properties: { tax: { type: integer } }', 15, 'only an amount'],
  ['minimum: 1,', 'format: money,', 12, 'needs both format: money and x-currency'],
  ['minimum: 1,', 'format: money, x-currency: nothing,', 12, '"nothing" is not a text field'],
  [
    'string, format: date',
    'object, properties: { a: { type: string, x-unique: true } }',
    15,
    'availableFrom.a: "x-unique"',
  ],
  ['string, format: date', 'object, properties: { a: { type: integer, x-reference: user } }', 15, 'a reference cannot'],
  ['string, format: date', 'object, required: [b], properties: { a: { type: string } }', 15, '"b" is required but'],
  ['  module: breathingExercise', '  sections: [{ label: { en: A }, fields: [none] }]', 6, '"none" is not a field'],
  ['maxLength: 40,', "pattern: '(',", 9, 'Invalid regular expression'],
  ['  minutes:', '  createdAt:', 12, 'implied, reserved or already in use'],
  ['  minutes:', '  level:', 13, 'unique'],
  ['/api/v1/breathing-exercise', '/api/v1/Client', 4, 'is also in'],
  ['/breathing-exercises', '/breathing exercises', 5, 'must match pattern'],
  ['  module: breathingExercise', '  columns: [nothing]', 6, '"nothing" is not a readable field'],
  ['  module: breathingExercise', '  grants: { editor: [fly] }', 6, '"fly" is not one of'],
  ['minimum: 1,', 'x-translated: true,', 12, 'only a stored, readable text can be translated'],
  ['  module: breathingExercise', '  ordered: minutes', 6, '"minutes" is not a stored reference to one parent'],
  ['  module: breathingExercise', '  drafts: true\n  readOnly: true', 6, '"drafts" needs the list and update calls'],
  ['  module: breathingExercise', '  icon: Nonesuch', 6, 'no Material icon'],
])('%s written as %s stops generation at its line', (right, wrong, line, message) => {
  const error = (() => {
    try {
      return described(EXAMPLE.replace(right, wrong)).declared.flatMap(wantedTables);
    } catch (thrown) {
      return thrown;
    }
  })();
  expect(error.message).toContain(message);
  // A clash is reported in whichever file is read second, and names the other.
  expect(error.message).toMatch(
    message === 'is also in' ? /\.yaml:\d+: .*breathingExercise\.yaml/ : `breathingExercise.yaml:${line}: `,
  );
});

describe('ordinary OpenAPI', () => {
  const COMMON = `
Named:
  type: object
  required: [title]
  properties:
    title: { type: string, maxLength: 80, description: What the list shows., example: Box breathing }
Minutes: { type: integer, minimum: 0, exclusiveMinimum: true, maximum: 600 }
Odd: { type: integer, minLength: 2 }
Loop: { $ref: '#/Loop' }
`;
  const ORDINARY = `
$schema: https://json-schema.org/draft/2020-12/schema
title: Drill
x-resource: { path: /api/v1/drill }
allOf:
  - $ref: ../schemas/common.yaml#/Named
  - required: [minutes, note, level]
    properties:
      title: { maxLength: 40, x-help: { ru: Видно в списке. } }
      minutes: { $ref: '../schemas/common.yaml#/Minutes', maximum: 60 }
      note: { type: string, nullable: true, deprecated: true }
      level: { oneOf: [{ $ref: '#/$defs/Level' }, { type: 'null' }] }
      room: { $ref: '#/components/schemas/Room' }
$defs:
  Level: { type: string, enum: [easy, hard] }
`;
  writeFileSync(join(folder, 'schemas/common.yaml'), COMMON);
  writeFileSync(join(folder, 'openapi.yaml'), 'components: { schemas: { Room: { type: string, maxLength: 9 } } }');

  test('means what it means there', () => {
    const description = described(ORDINARY);
    const { fields, columns, singular } = description.catalog.entities.breathingExercise;
    const [title, minutes, note, level, room] = fields.slice(4);
    expect(title).toMatchObject({
      required: true,
      maxLength: 40,
      help: { en: 'What the list shows.', ru: 'Видно в списке.' },
    });
    expect(minutes).toMatchObject({ required: true, exclusiveMinimum: 0, maximum: 60 });
    expect([minutes.minimum, note.required, level.required]).toEqual([undefined, undefined, undefined]);
    expect([level.options.length, room.maxLength, singular.en]).toEqual([2, 9, 'Drill']);
    expect(columns).toEqual(['title', 'minutes', 'level', 'room', 'creatorId', 'createdAt']);
    const { BreathingExerciseCreate, Failure } = buildDocument(description).components.schemas;
    expect(BreathingExerciseCreate.properties).toMatchObject({
      title: { description: 'What the list shows.', examples: ['Box breathing'] },
      note: { deprecated: true },
    });
    expect(Failure).toBeDefined();
  });

  test('allOf keeps the limits of every schema, whichever comes last', () => {
    const more = [
      "a: { $ref: '../schemas/common.yaml#/Minutes', minimum: 1 }",
      'b: { allOf: [{ type: array, items: { type: string }, uniqueItems: true }], uniqueItems: false }',
      'c: { allOf: [{ type: object, format: money, x-currencies: [EUR, USD] }], x-currencies: [USD, GBP] }',
    ];
    const indexes = 'allOf: [{ x-indexes: [[a, minutes]] }]\nx-indexes: [[level, minutes]]\n';
    const { catalog, declared } = described(indexes + EXAMPLE + more.map((line) => `  ${line}\n`).join(''));
    expect(catalog.entities.breathingExercise.fields.slice(-3)).toMatchObject([
      { minimum: 1, exclusiveMinimum: 0 },
      { uniqueItems: true },
      { currencies: ['USD'] },
    ]);
    expect(declared.find(({ source }) => source.name === 'breathingExercise').source.data['x-indexes']).toHaveLength(2);
  });

  test.each([
    ['x-resource', `allOf: [{ x-resource: { sensitive: true } }]\n${EXAMPLE}`],
    [
      'x-where',
      `${EXAMPLE}  a: { allOf: [{ type: integer, x-reference: user, x-where: { roleId: 2 } }], x-where: { active: true } }`,
    ],
    [
      'x-transitions',
      `${EXAMPLE}  a: { allOf: [{ type: string, enum: [b, c], x-transitions: { b: [c] } }], x-transitions: { c: [b] } }`,
    ],
  ])('a second %s does not silently replace the first', (key, text) => {
    expect(() => described(text)).toThrow(`"${key}" contradicts`);
  });

  test('has all that is unsupported refused in one run, each where it was written', () => {
    const faults = [
      'a: { oneOf: [{ type: string }, { type: integer }] }',
      "b: { $ref: '../schemas/common.yaml#/Odd' }",
      "c: { $ref: '../schemas/common.yaml#/Loop' }",
      "d: { $ref: 'https://example.org/schema.json' }",
      "e: { $ref: '#/$defs/Missing' }",
      'f: { allOf: [{ type: string }, { type: integer }] }',
      'g: { $ref: breathingExercise.yaml }',
      'h: { type: string, enum: [a], x-transitions: { a: [b] } }',
    ];
    const other = join(folder, 'entities/other.yaml');
    writeFileSync(other, 'type: object\nx-resource: { path: /api/v1/other }\nproperties: { a: { type: text } }');
    onTestFinished(() => rmSync(other));
    let lines;
    try {
      described(EXAMPLE + faults.map((line) => `  ${line}\n`).join(''));
    } catch ({ message }) {
      lines = message.replaceAll(`${folder}/`, '').split('\n');
    }
    const expected = [
      /^entities\/breathingExercise.yaml:17: "oneOf" is not supported/,
      /^entities\/breathingExercise.yaml:20: .* is not fetched/,
      /^entities\/breathingExercise.yaml:21: .* leads to no schema/,
      /^entities\/breathingExercise.yaml:22: "type" contradicts/,
      /^entities\/breathingExercise.yaml:23: .* x-reference: breathingExercise/,
      /^entities\/breathingExercise.yaml:24: h: "b" is not a value/,
      /^entities\/other.yaml:3: /,
      /^schemas\/common.yaml:8: b: "minLength" is not supported/,
      /^schemas\/common.yaml:9: .* leads back to itself/,
    ];
    expect(lines.sort()).toEqual(expected.map((line) => expect.stringMatching(line)));
  });
});

test("examples/programmes needs none of Haven's own modules", () => {
  const example = { ...OWN, description: 'examples/programmes/openapi' };
  const description = readDescription([
    ...partsOf({ ...config, modules: ['identity', 'audit'] }).slice(0, -1),
    example,
  ]);
  expect(Object.keys(buildDocument(description).paths)).toContain('/api/v1/lesson/{id}/move');
});

test('an operation that declares no permission stops generation', () => {
  const file = join(folder, 'operations/open.yaml');
  writeFileSync(file, 'paths:\n  /api/v1/open:\n    get: { operationId: open, summary: Open }\n');
  onTestFinished(() => rmSync(file));
  expect(() => described(EXAMPLE)).toThrow('open.yaml:3: open declares no x-permission');
});

describe('a change to an entity', () => {
  const tablesOf = (text) => described(text).declared.flatMap(wantedTables);
  const original = tablesOf(EXAMPLE);
  function plan(text, drops) {
    const stored = new StoredSchema();
    new Plan(stored, '1', original);
    return new Plan(stored, '2', tablesOf(text), drops).steps.map(({ op }) => op);
  }

  test.each([
    ['Дыхательные', 'Новые', []],
    ['maximum: 60', 'maximum: 90', ['redefineColumn']],
    ['advanced]', 'advanced, expert]', ['redefineColumn']],
    ['  minutes: {', '  length: { x-renamed-from: minutes,', ['renameColumn']],
    ['  minutes:', '  code: { type: integer, x-unique: true }\n  minutes:', ['addColumn', 'createIndex']],
    ['maximum: 60', 'maximum: 30', ['changeField']],
    ['minutes: { type: integer', 'minutes: { type: number', ['changeField']],
  ])('from %s to %s is migrated', (before, after, steps) => {
    expect(plan(EXAMPLE.replace(before, after))).toEqual(steps);
  });

  test('a field that is gone is dropped only when it is named', () => {
    const changed = EXAMPLE.replace('  minutes:', '  length:');
    expect(() => plan(changed)).toThrow(/x-renamed-from.*npm run generate -- --drop breathingExercise.minutes$/s);
    expect(plan(changed, ['breathingExercise.minutes'])).toEqual(['dropColumn', 'addColumn']);
  });
});
