import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { ROOT_ONLY } from './scripts/lint/base-path.js';
import { boundaries } from './scripts/lint/boundaries.js';
import { changesThroughAction } from './scripts/lint/changes-through-action.js';

const TESTS = ['**/*.test.*', '**/tests/**'];

const own = { rules: { boundaries, 'changes-through-action': changesThroughAction } };

export default defineConfig(
  { ignores: ['dist', 'data', 'data-demo', '.cache', 'src/generated'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      // Other modules add to such an interface.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['src/**/web/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks, console: own },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'console/changes-through-action': 'error',
    },
  },
  {
    files: ['src/**/web/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'src/engine/web/data/base-path.ts'],
    rules: { 'no-restricted-syntax': ['error', ...ROOT_ONLY] },
  },
  {
    files: ['src/{engine,modules}/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { console: own, 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx'] })],
    },
    rules: {
      'console/boundaries': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true }],
    },
  },
);
