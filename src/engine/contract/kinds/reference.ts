import { parseJsonOrKeep, refuse, type Kind } from './kind';
import { checkCount } from './list';
import { numberFromText } from './number';

export const isId = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) > 0;

export const reference: Kind = {
  column: 'integer',
  short: true,
  fromText: numberFromText,
  check: (value) => (isId(value) ? { value } : refuse('ID_NOT_A_NUMBER')),
};

export const references: Kind = {
  fromText(text) {
    const parsed = parseJsonOrKeep(text);
    return typeof parsed === 'number' ? [parsed] : parsed;
  },
  check(value, field) {
    if (!Array.isArray(value)) return refuse('NOT_A_LIST');
    return value.every(isId) ? checkCount([...new Set(value)], field) : refuse('ID_NOT_A_NUMBER');
  },
};
