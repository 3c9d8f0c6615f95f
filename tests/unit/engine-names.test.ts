import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import config from '../../src/haven.config';
import { catalog } from '../support/project';

/** They are also words of the platform, such as a browser's `video` element or a database's `client`. */
const EVERYDAY_WORDS = ['video', 'version', 'plan', 'report', 'content', 'client', 'comment', 'identity'];

test("the engine's code names none of the modules' entities, roles, scopes or fields that place an account", () => {
  const { roles, scopes } = catalog.access;
  const names = [catalog.entities, roles, scopes].flatMap(Object.keys).concat(
    config.modules,
    Object.values(scopes).map(({ field }) => field),
  );
  const named = new RegExp(`['"/](${names.filter((name) => !EVERYDAY_WORDS.includes(name)).join('|')})['"]`, 'g');
  const files = readdirSync('src/engine', { recursive: true }).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  expect(files.length).toBeGreaterThan(100);
  const found = files.flatMap((file) =>
    [...readFileSync(`src/engine/${file}`, 'utf8').matchAll(named)].map(([, name]) => `${file}: ${name}`),
  );
  expect(found).toEqual([]);
});
