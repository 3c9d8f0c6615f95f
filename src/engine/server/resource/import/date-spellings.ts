/**
 * Takes apart the ways in which people write a date and a time, in English and Russian. date-fns 4 needs a pattern for
 * each spelling, reads 04/03/30 as the year 30 under `yyyy`, and moves a time that the server's own zone skips.
 */
import { asTyped } from '../../../contract/invisible';
import { isoOfSerial } from '../serial-dates';

export interface Spelled {
  year: string;
  /** Day and month as written. Which is which is open if `isOrderOpen`; otherwise the day is first. */
  pair: [number, number];
  isOrderOpen?: boolean;
  /** HH:mm:ss, perhaps with a fraction. */
  time?: string;
  /** `Z` or ±HH:mm. */
  zone?: string;
}

const MAX_LENGTH = 80;

const two = (part: number | string): string => String(part).padStart(2, '0');

/** Each month's full names: English, and Russian as in "март" and as in "4 марта". */
const MONTHS = Array.from({ length: 12 }, (_, month) =>
  ['en', 'ru'].flatMap((locale) =>
    [undefined, 'numeric' as const].map((day) =>
      new Date(2001, month, 1)
        .toLocaleDateString(locale, { month: 'long', day })
        .replace(/[\d\s]/g, '')
        .toLowerCase(),
    ),
  ),
);

const monthNamed = (word: string): number =>
  MONTHS.findIndex((names) => names.some((name) => name.startsWith(word))) + 1;

const TIME =
  /(?:t|,? (?:at |в )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.?m\.?)? ?(z|utc|gmt)? ?(?:([+-])(\d\d?):?(\d\d)?)?$/;

const WEEKDAY = /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?|[а-я]{2,11},) /;

function timeIn(match: RegExpExecArray): Pick<Spelled, 'time' | 'zone'> {
  const [, hour = '', minute, second = '00', fraction, half, utc, sign, zoneHours = '', zoneMinutes = '00'] = match;
  const hours = half && Number(hour) <= 12 ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : hour;
  return {
    time: `${two(hours)}:${minute}:${second}${fraction ? `.${fraction}` : ''}`,
    zone: sign ? `${sign}${two(zoneHours)}:${zoneMinutes}` : utc && 'Z',
  };
}

function dayIn(text: string): Spelled | undefined {
  const parts =
    text.replace(/(?<=\d)(?:st|nd|rd|th)\b(?: of)?| ?(?:года|г\.?)$/g, '').match(/\d+|\p{L}+|[^\s,./-]/gu) ?? [];
  const shape = parts
    .map((part) => (/^\d+$/.test(part) ? Math.max(2, part.length) : /^\p{L}{3,}$/u.test(part) ? 'm' : '?'))
    .join(' ');
  const [a = '', b = '', c = ''] = parts;
  const monthOf = (part: string): number => Number(part) || monthNamed(part);
  if (shape === '8') return { year: a.slice(0, 4), pair: [Number(a.slice(6)), Number(a.slice(4, 6))] };
  if (/^4 [2m] 2$/.test(shape)) return { year: a, pair: [Number(c), monthOf(b)] };
  if (/^\d{2}$/.test(c) || /^\d{4}$/.test(c)) {
    if (/^2 2 [24]$/.test(shape)) return { year: c, pair: [Number(a), Number(b)], isOrderOpen: true };
    if (/^2 m [24]$/.test(shape)) return { year: c, pair: [Number(a), monthOf(b)] };
    if (/^m 2 [24]$/.test(shape)) return { year: c, pair: [Number(b), monthOf(a)] };
  }
  return undefined;
}

export function spelledDate(cell: string): Spelled | undefined {
  if (cell.length > MAX_LENGTH) return undefined;
  const written = asTyped(cell).toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '');
  // Five digits are a serial date from 1927 to 2173. Four would be a year.
  const serial = /^\d{5}(?:[.,]\d+)?$/.test(written) && isoOfSerial(Number(written.replace(',', '.')));
  const text = serial ? serial.toLowerCase() : written;
  const time = TIME.exec(text);
  const day = dayIn(text.slice(0, time?.index));
  return day && time ? { ...day, ...timeIn(time) } : day;
}

/** Two digits stand for 1970 to 2069. */
export const isoDay = (year: string, month: number, day: number): string =>
  `${year.length === 2 ? (year < '70' ? '20' : '19') : ''}${year}-${two(month)}-${two(day)}`;
