import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { ROOT_ONLY } from './base-path.js';

const faultsIn = (code) =>
  new Linter().verify(code, {
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    rules: { 'no-restricted-syntax': ['error', ...ROOT_ONLY] },
  });

test.each([
  '<a href="/billing" />',
  '<img src={`/pictures/${id}`} />',
  '<Button href={paid ? url : "/billing"} />',
  'fetch("/config.json")',
  'location.assign("/login")',
  'location.href = "/login"',
  'location.pathname',
  'history.pushState(null, "", "/")',
])('%s works only at the root', (code) => expect(faultsIn(code)).toMatchObject([{ ruleId: 'no-restricted-syntax' }]));

test.each(['<a href={hrefOf("/billing")} />', '<Link to="/billing" />', '<a href="#main" />', 'go("/login")'])(
  '%s works below a path',
  (code) => expect(faultsIn(code)).toEqual([]),
);
