import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { entryBytes, entryFiles } from './built-sizes';

const BUILT = 'dist/web';
const assets = readdirSync(`${BUILT}/assets`)
  .filter((file) => /\.(js|css)$/.test(file))
  .map((file) => `assets/${file}`);
const textOf = (file) => readFileSync(`${BUILT}/${file}`, 'utf8');

/** A file and all that it imports statically. */
function withImports(file, found = new Set()) {
  found.add(file);
  for (const [, name] of textOf(file).matchAll(/(?:from|import)\s*["`]\.\/([\w.-]+\.js)["`]/g)) {
    if (!found.has(`assets/${name}`)) withImports(`assets/${name}`, found);
  }
  return found;
}

const signIn = entryFiles(BUILT);
const behind = [...withImports(assets.find((file) => /^assets\/Console-.*\.js$/.test(file)))].filter(
  (file) => !signIn.includes(file),
);

test('the sign-in screen and the console stay within their budgets, after Brotli', () => {
  expect(entryBytes(BUILT)).toBeLessThan(100_000);
  expect(behind.reduce((total, file) => total + statSync(`${BUILT}/${file}.br`).size, 0)).toBeLessThan(200_000);
});

test.each([
  ['MUI', 'MuiButtonBase', signIn],
  ['the catalog', 'bodySenstaion', signIn],
  ['charts', 'MuiChartsAxis', [...signIn, ...behind]],
  ['cropping', 'ReactCrop__', [...signIn, ...behind]],
  ['numbering plans', 'country_calling_codes', [...signIn, ...behind]],
  ['node-forge', 'forge.', [...signIn, ...behind]],
  ['the Russian messages', 'Обязательное поле', [...signIn, ...behind]],
])('%s loads only when needed', (_name, mark, eager) => {
  const holders = assets.filter((file) => file.endsWith('.js') && textOf(file).includes(mark));
  expect(holders.length).toBeGreaterThan(0);
  expect(holders.filter((file) => eager.includes(file))).toEqual([]);
});
