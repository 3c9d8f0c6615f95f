import { isDuration } from '../duration';
import { refuse, type Kind } from './kind';

const TIME = /^(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)?$/;

/** Kept as it is written. Its key column knows that `09:30` is `09:30:00`, and `PT90M` is `PT1H30M`. */
const written = (isValid: (text: string) => boolean, message: string): Kind => ({
  column: 'text',
  short: true,
  ordered: true,
  check: (value) => (typeof value === 'string' && isValid(value) ? { value } : refuse(message)),
});

export const time = written((text) => TIME.test(text), 'TIME_INVALID');
export const duration = written(isDuration, 'DURATION_INVALID');

/** Reads `9:30` and `9:30 pm`. Other text stays as it is. */
export function timeFromWords(typed: string): string {
  const [, hours, rest, half] = /^(\d\d?)(:\d\d(?::\d\d)?)\s*(?:([ap])\.?m\.?)?$/i.exec(typed.trim()) ?? [];
  if (!hours || (half && (Number(hours) < 1 || Number(hours) > 12))) return typed.trim();
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hours;
  return String(hour).padStart(2, '0') + rest;
}
