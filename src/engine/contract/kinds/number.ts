import type { Limits } from '../catalog';
import { asTyped } from '../invisible';
import { refuse, type Checked, type Kind } from './kind';

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

export const numberFromText = (text: string): unknown => (DECIMAL.test(asTyped(text)) ? Number(asTyped(text)) : text);

function checkRange(value: number, limits: Limits): Checked {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = limits;
  if (minimum !== undefined && value < minimum) return refuse('TOO_SMALL', { min: minimum });
  if (maximum !== undefined && value > maximum) return refuse('TOO_LARGE', { max: maximum });
  if (exclusiveMinimum !== undefined && value <= exclusiveMinimum)
    return refuse('NOT_ABOVE', { min: exclusiveMinimum });
  if (exclusiveMaximum !== undefined && value >= exclusiveMaximum)
    return refuse('NOT_BELOW', { max: exclusiveMaximum });
  if (multipleOf !== undefined && Math.abs(value / multipleOf - Math.round(value / multipleOf)) > 1e-9) {
    return refuse('NOT_A_MULTIPLE', { step: multipleOf });
  }
  return { value: value === 0 ? 0 : value };
}

export const integer: Kind = {
  column: 'integer',
  short: true,
  ordered: true,
  fromText: numberFromText,
  check: (value, field) =>
    Number.isSafeInteger(value) ? checkRange(value as number, field) : refuse('NOT_AN_INTEGER'),
};

export const number: Kind = {
  column: 'real',
  short: true,
  ordered: true,
  fromText: numberFromText,
  check: (value, field) => (Number.isFinite(value) ? checkRange(value as number, field) : refuse('NOT_A_NUMBER')),
};
