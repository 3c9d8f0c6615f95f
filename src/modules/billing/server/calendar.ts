/** Billing runs on calendar days in UTC, written YYYY-MM-DD. */
import type { Stored } from 'haven-console/server';

const MONTHS: Record<Stored<'plan'>['period'], number> = { month: 1, quarter: 3, year: 12 };

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const today = (): string => dayOf(Date.now());

export const addDays = (day: string, days: number): string => dayOf(Date.parse(day) + days * 24 * 3600 * 1000);

/** When the period after the one from `start` begins. It keeps to the day of `anchor`, as far as the month has one. */
export function nextPeriodStart(start: string, period: keyof typeof MONTHS, anchor: string): string {
  const from = new Date(start);
  const [year, month] = [from.getUTCFullYear(), from.getUTCMonth() + MONTHS[period]];
  return dayOf(Math.min(Date.UTC(year, month, new Date(anchor).getUTCDate()), Date.UTC(year, month + 1, 0)));
}

/** The length of an invoice's period. Its plan's may have been edited since. */
export function periodBetween(start: string, end: string): keyof typeof MONTHS {
  const periods = Object.keys(MONTHS) as (keyof typeof MONTHS)[];
  return periods.find((period) => addDays(nextPeriodStart(start, period, start), 7) > end) ?? 'year';
}

/** The date where the day begins first, so that nobody's today counts as the future. */
export const latestToday = (): string => dayOf(Date.now() + 14 * 3600 * 1000);
