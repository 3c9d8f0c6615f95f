import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { StoredSchema } from '../../src/contract/stored-schema';
import { readDescription } from './description';
import { buildDocument } from './document';
import { Plan } from './plan';
import { wantedTables } from './tables';

const EXAMPLE = readFileSync('tests/fixtures/entities/breathingExercise.yaml', 'utf8');

const folder = mkdtempSync(join(tmpdir(), 'haven-description-'));
cpSync('openapi', folder, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

function described(text) {
  writeFileSync(join(folder, 'entities/breathingExercise.yaml'), text);
  const description = readDescription(folder);
  buildDocument(description);
  return description;
}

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

test.each([
  ['a byte order mark and CRLF', Buffer.from(`\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${EXAMPLE}`, 'utf16le')],
])('a file saved with %s reads the same', (_name, bytes) => {
  expect(described(bytes).catalog).toEqual(described(EXAMPLE).catalog);
});

test.each([
  ['maxLength: 500', 'maxLenght: 500', 10, '"maxLenght" is not supported'],
  ['  route:', '  rout:', 5, '"rout" is not supported'],
  ['type: boolean, default: false', 'type: boolean, oneOf: []', 14, '"oneOf" is not supported'],
  ['x-reference: emotion', 'x-reference: emoton', 11, 'no entity "emoton"'],
  ['[title, emotionId]', '[title, emotion]', 2, '"emotion" is required but is no property'],
  ['minimum: 1,', 'minimum: 100,', 12, 'minimum is above maximum'],
  ['minimum: 1,', 'minLength: 1,', 12, '"minLength" is not supported for a field of the kind integer'],
  ['default: false', 'default: no', 14, 'the default breaks'],
  ['format: date', 'format: time', 15, 'must be equal to one of the allowed values'],
  ['maxLength: 40,', "pattern: '(',", 9, 'Invalid regular expression'],
  ['  minutes:', '  createdAt:', 12, 'implied, reserved or already in use'],
  ['  minutes:', '  level:', 13, 'unique'],
  ['/api/v1/breathing-exercise', '/api/v1/Client', 4, 'is also in'],
  ['/breathing-exercises', '/breathing exercises', 5, 'must match pattern'],
  ['  module: breathingExercise', '  columns: [nothing]', 6, '"nothing" is not a readable field'],
  ['  module: breathingExercise', '  grants: { editor: [fly] }', 6, '"fly" is not one of'],
  ['  module: breathingExercise', '  icon: Nonesuch', 6, 'no Material icon'],
])('%s written as %s stops generation at its line', (right, wrong, line, message) => {
  const error = (() => {
    try {
      return described(EXAMPLE.replace(right, wrong));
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

test('an operation that declares no permission stops generation', () => {
  const file = join(folder, 'operations/open.yaml');
  writeFileSync(file, 'paths:\n  /api/v1/open:\n    get: { operationId: open, summary: Open }\n');
  onTestFinished(() => rmSync(file));
  expect(() => described(EXAMPLE)).toThrow('open.yaml:3: open declares no x-permission');
});

describe('a change to an entity', () => {
  const tablesOf = (text) => described(text).declared.flatMap(wantedTables);
  const original = tablesOf(EXAMPLE);
  function plan(text, byHand = []) {
    const stored = new StoredSchema();
    new Plan(stored, '1', original);
    for (const step of byHand) stored.apply(step);
    return new Plan(stored, '2', tablesOf(text)).steps.map(({ op }) => op);
  }

  test.each([
    ['Дыхательные', 'Новые', []],
    ['maximum: 60', 'maximum: 90', ['redefineColumn']],
    ['advanced]', 'advanced, expert]', ['redefineColumn']],
    ['  minutes: {', '  length: { x-renamed-from: minutes,', ['renameColumn']],
    ['  minutes:', '  code: { type: integer, x-unique: true }\n  minutes:', ['addColumn', 'createIndex']],
  ])('from %s to %s is migrated', (before, after, steps) => {
    expect(plan(EXAMPLE.replace(before, after))).toEqual(steps);
  });

  test.each([
    ['  minutes:', '  length:', 'x-renamed-from'],
    ['maximum: 60', 'maximum: 30', 'its maximum becomes stricter'],
    ['[beginner, advanced]', '[beginner]', 'it loses the value advanced'],
    ['[title, emotionId]', '[title, emotionId, minutes]', 'it becomes required'],
    ['type: integer, minimum: 1,', 'type: integer, x-unique: true, minimum: 1,', 'it becomes unique'],
    ['type: boolean, default: false', 'type: integer', 'its type or its target changes'],
  ])('from %s to %s is refused, and the steps that it offers settle it', (before, after, reason) => {
    const changed = EXAMPLE.replace(before, after);
    let message = '';
    try {
      plan(changed);
    } catch (error) {
      ({ message } = error);
    }
    expect(message).toContain(reason);
    expect(() => plan(changed, JSON.parse(message.split('\n').at(-1)))).not.toThrow();
  });
});
