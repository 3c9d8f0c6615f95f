import { refuse, type Kind } from './kind';

const BOOLEANS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

export const boolean: Kind = {
  column: 'boolean',
  short: true,
  fromText: (text) => BOOLEANS.get(text.toLowerCase()) ?? text,
  check: (value) => (typeof value === 'boolean' ? { value } : refuse('NOT_A_BOOLEAN')),
};

export const enumeration: Kind = {
  column: 'text',
  short: true,
  fromText: (text, { options = [] }) => options.find(({ value }) => String(value) === text)?.value ?? text,
  check: (value, { options = [] }) =>
    options.some((option) => option.value === value)
      ? { value }
      : refuse('NOT_AN_OPTION', { options: options.map((option) => option.value).join(', ') }),
};
