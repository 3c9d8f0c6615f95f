import { NOW } from '../publication';
import { refuse, type Kind } from './kind';

const DATE_TIME = /^(\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)$/;

/** True for a real calendar day, written YYYY-MM-DD, in the years 1900 to 9999. */
export function isDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || text < '1900') return false;
  const day = new Date(`${text}T00:00:00Z`);
  return !Number.isNaN(day.getTime()) && day.toISOString().startsWith(text);
}

export const date: Kind = {
  column: 'date',
  short: true,
  ordered: true,
  check: (value) => (typeof value === 'string' && isDate(value) ? { value } : refuse('DATE_INVALID')),
};

export const dateTime: Kind = {
  column: 'timestamp',
  short: true,
  ordered: true,
  check(value, field) {
    if (field.publication && value === NOW) return { value };
    const day = typeof value === 'string' ? DATE_TIME.exec(value)?.[1] : undefined;
    const utc = day && isDate(day) ? new Date(value as string).toJSON() : undefined;
    return utc && isDate(utc.slice(0, 10)) ? { value: utc } : refuse('DATE_TIME_INVALID');
  },
};
