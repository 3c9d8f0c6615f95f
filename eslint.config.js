import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { changesThroughAction } from './scripts/lint/changes-through-action.js';

const SERVER = {
  regex: '^\\.\\./(.*/)?server/',
  message: 'The console and the server share code only through src/contract.',
};
const WEB = { regex: '^\\.\\./(.*/)?web/', message: SERVER.message };
const FEATURES = { regex: '^\\.\\./(.*/)?features(/|$)', message: 'Features import the engines, never the reverse.' };

/** @param {string[]} files @param {object[]} patterns */
const forbidding = (files, ...patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });

export default defineConfig(
  { ignores: ['dist', 'data', 'data-demo', '.cache', 'src/generated'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    ignores: ['**/*.test.*'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['src/web/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks, console: { rules: { 'changes-through-action': changesThroughAction } } },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'console/changes-through-action': 'error',
    },
  },
  forbidding(['src/contract/**/*.{ts,tsx}'], SERVER, WEB),
  forbidding(['src/web/**/*.{ts,tsx}'], SERVER),
  forbidding(['src/server/**/*.{ts,tsx}'], WEB),
  forbidding(['src/web/{data,gate,i18n,resource,shell,ui}/**'], SERVER, FEATURES),
  forbidding(['src/server/{access,adapters,core,http,resource,store}/**/*.{ts,tsx}'], WEB, FEATURES),
);
