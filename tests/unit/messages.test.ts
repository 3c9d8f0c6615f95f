import { catalog } from '../support/project';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const filesOf = (modules) => Object.values(modules).flatMap((messages) => Object.entries(messages));
const english = filesOf(
  import.meta.glob('../../src/{engine,modules/*}/messages/en/*.ts', { eager: true, import: 'default' }),
);
const russian = Object.fromEntries(
  filesOf(import.meta.glob('../../src/{engine,modules/*}/messages/ru/*.ts', { eager: true, import: 'default' })),
);
const keys = new Set(english.map(([key]) => key));

function literalsIn(side, pattern) {
  const folder = 'src';
  const files = readdirSync(folder, { recursive: true }).filter(
    (file) => /\.tsx?$/.test(file) && file.split('/').includes(side) && !/\.test\./.test(file),
  );
  return [
    ...new Set(
      files.flatMap((file) => [...readFileSync(`${folder}/${file}`, 'utf8').matchAll(pattern)].map(([, key]) => key)),
    ),
  ];
}

const isWorded = (key) => keys.has(`API.${key}`) || keys.has(`VALIDATION.${key}`);

test('no key is defined twice', () => {
  expect(english.map(([key]) => key).filter((key, index, all) => all.indexOf(key) !== index)).toEqual([]);
});

test('every key that the console names has a message', () => {
  const named = literalsIn('web', /'([A-Z][A-Z_]+\.[A-Z\d][\w.]*)'/g);
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((key) => !keys.has(key))).toEqual([]);
});

test('every refusal of the server has a message', () => {
  const refusal =
    /(?:\b(?:invalid|unauthenticated|forbidden|notFound|conflict|tooLarge|refuse)\(|Failure\(\d+, |msg: )'([A-Z][A-Z\d_]+)'/g;
  const declared = Object.values(catalog.entities).flatMap(({ fields }) =>
    fields.flatMap(({ messages = {} }) => Object.values(messages)),
  );
  const thrown = [...literalsIn('server', refusal), ...literalsIn('contract', refusal), ...declared];
  expect(thrown.length).toBeGreaterThan(40);
  expect(thrown.filter((key) => !isWorded(key))).toEqual([]);
});

test('every action that an event records has a message', () => {
  const recorded = literalsIn(
    'server',
    /(?:\b(?:accessEvent|entryEvent)\(|action: (?='[\w-]+',\s+category))'([\w-]+)'/g,
  );
  expect(recorded.length).toBeGreaterThan(10);
  expect(recorded.filter((action) => !keys.has(`EVENT.ACTION.${action}`))).toEqual([]);
});

test('a translation has the placeholders of its original, and three plural forms where that has two', () => {
  const placeholders = (text) => [...new Set(text.match(/%\{\w+\}/g))].sort().join();
  const forms = (text) => text.split('||||').length;
  const unlike = english.filter(
    ([key, text]) =>
      placeholders(text) !== placeholders(russian[key]) || (forms(text) > 1 && forms(russian[key]) !== 3),
  );
  expect(unlike).toEqual([]);
});
