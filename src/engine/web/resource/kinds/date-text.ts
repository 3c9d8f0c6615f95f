/** Reads typed dates, day first. Text that cannot be read is passed on as typed, for the field's check to refuse. */
import { asTyped } from '../../../contract/invisible';
import { isDate } from '../../../contract/kinds/date';
import { formatDate, localTime } from '../../i18n/format';

const DAY_FIRST = /^(\d\d?)[/.\- ](\d\d?)[/.\- ](\d{4})$/;
const DIGITS_ONLY = /^(\d\d)(\d\d)(\d{4})$/;
const WITH_TIME = /^(.+?)(?:,?\s+|T)(\d\d?)[:.]?(\d\d)$/;

export const END_OF_DAY = '23:59:59.999';

/** With any usual separator or none. An ISO date is read too. */
export function isoDayOf(text: string): string {
  const [, day = '', month = '', year] = DAY_FIRST.exec(asTyped(text)) ?? DIGITS_ONLY.exec(asTyped(text)) ?? [];
  return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : asTyped(text);
}

/** A real day as YYYY-MM-DD, and HH:mm if a time follows it. */
export function partsOf(text: string): { day: string; time?: string } | undefined {
  if (isDate(isoDayOf(text))) return { day: isoDayOf(text) };
  const [, day = '', hour = '', minute] = WITH_TIME.exec(asTyped(text)) ?? [];
  return isDate(isoDayOf(day)) ? { day: isoDayOf(day), time: `${hour.padStart(2, '0')}:${minute}` } : undefined;
}

export const textOf = (day: string, time?: string): string => [formatDate(day), time].filter(Boolean).join(' ');

/** The instant on the viewer's clock. A date alone means the end of that day. */
export function instantOf(text: string): string {
  const parts = partsOf(text);
  if (!parts) return text;
  const local = `${parts.day}T${parts.time ?? END_OF_DAY}`;
  const instant = new Date(local).toJSON() as string | null;
  // `Date` would move 24:00, or a time that the change to summer time skips.
  return instant && localTime(instant).startsWith(local.slice(0, 16)) ? instant : text;
}
