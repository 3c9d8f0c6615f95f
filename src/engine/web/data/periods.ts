/** Dates that are relative to today, such as `next:30`. An address keeps them so, and they are worked out for each call. */
import type { Field } from '../../contract/catalog';
import { localTime } from '../i18n/format';
import { serverNow } from './clock';

/** Follows a field's name in the list's address. */
export const PERIOD = '_period';

export const MAX_DAYS = 3650;

/** The first and the last day. Null leaves that end open. */
type Ends = [Date | null, Date | null];

const dayFrom = (today: Date, days: number): Date =>
  new Date(today.getFullYear(), today.getMonth(), today.getDate() + days);

const monthFrom = (today: Date, months: number): Ends => [
  new Date(today.getFullYear(), today.getMonth() + months, 1),
  new Date(today.getFullYear(), today.getMonth() + months + 1, 0),
];

const PERIODS = {
  today: (today) => [today, today],
  yesterday: (today) => [dayFrom(today, -1), dayFrom(today, -1)],
  last: (today, days) => [dayFrom(today, -days), today],
  next: (today, days) => [today, dayFrom(today, days)],
  thisMonth: (today) => monthFrom(today, 0),
  lastMonth: (today) => monthFrom(today, -1),
  nextMonth: (today) => monthFrom(today, 1),
  past: (today) => [null, dayFrom(today, -1)],
  future: (today) => [dayFrom(today, 1), null],
} satisfies Record<string, (today: Date, days: number) => Ends>;

export type PeriodName = keyof typeof PERIODS;

export const PERIOD_NAMES = Object.keys(PERIODS) as PeriodName[];

export const countsDays = (name: string): boolean => name === 'last' || name === 'next';

export const takesPeriod = ({ kind }: Field): boolean => kind === 'date' || kind === 'dateTime';

export function readPeriod(text: unknown): { name: PeriodName; days: number } | undefined {
  const [, word, digits] = (typeof text === 'string' && /^(\w+)(?::([1-9]\d*))?$/.exec(text)) || [];
  const name = PERIOD_NAMES.find((known) => known === word);
  const days = Number(digits ?? 0);
  return name && countsDays(name) === days > 0 && days <= MAX_DAYS ? { name, days } : undefined;
}

/** The period's inclusive bounds as values of the field. Days begin and end in the viewer's time zone. */
export function boundsOf(field: Field, text: unknown, now = new Date(serverNow())): (string | undefined)[] | undefined {
  const period = readPeriod(text);
  if (!period) return undefined;
  return PERIODS[period.name](dayFrom(now, 0), period.days).map((day, index) => {
    if (!day) return undefined;
    if (field.kind === 'date') return localTime(day.toISOString()).slice(0, 10);
    return (index === 0 ? day : new Date(dayFrom(day, 1).getTime() - 1)).toISOString();
  });
}
