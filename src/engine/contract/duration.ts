/** Lengths of time, which travel in ISO 8601: `PT1H30M`. */
import { asTyped } from './invisible';

const DAY = 86_400;

/** In ISO's order. `seconds` only orders durations, so a year and a month may have a usual length. */
const UNITS = [
  { name: 'years', letter: 'Y', seconds: 365 * DAY, words: /^(?:y|yrs?|years?|г|года?|лет)$/ },
  { name: 'months', letter: 'M', seconds: 30 * DAY, words: /^(?:mo|months?|мес|месяц(?:а|ев)?)$/ },
  { name: 'weeks', letter: 'W', seconds: 7 * DAY, words: /^(?:w|wks?|weeks?|нед|недел[яиь])$/ },
  { name: 'days', letter: 'D', seconds: DAY, words: /^(?:d|days?|д|дн|дня|дней|день)$/ },
  { name: 'hours', letter: 'H', seconds: 3600, words: /^(?:h|hrs?|hours?|ч|час(?:а|ов)?)$/ },
  { name: 'minutes', letter: 'M', seconds: 60, words: /^(?:m|mins?|minutes?|м|мин|минут[аы]?)$/ },
  { name: 'seconds', letter: 'S', seconds: 1, words: /^(?:s|secs?|seconds?|с|сек|секунд[аы]?)$/ },
] as const;

type Unit = (typeof UNITS)[number];

const ISO =
  /^P(?!$)(?:(\d{1,9})Y)?(?:(\d{1,9})M)?(?:(\d{1,9})W)?(?:(\d{1,9})D)?(?:T(?!$)(?:(\d{1,9})H)?(?:(\d{1,9})M)?(?:(\d{1,9}(?:\.\d{1,3})?)S)?)?$/;

export const isDuration = (text: string): boolean => ISO.test(text);

/** The units that a duration names, each with its count as written. */
export function durationParts(duration: string): { unit: Unit; count: string }[] {
  const counts = ISO.exec(duration)?.slice(1) ?? [];
  return UNITS.flatMap((unit, index) => (counts[index] ? { unit, count: counts[index] } : []));
}

export const secondsIn = (duration: string): number =>
  durationParts(duration).reduce((total, { unit, count }) => total + unit.seconds * Number(count), 0);

const COUNT_AND_WORD = /(\d+(?:[.,]\d+)?)\s*(\p{L}+)\.?[\s,]*/gu;

/** Reads `1 h 30 min` in either language, and `1:30:00`. `1:30` and `90` could each mean two things, and stay as they are. */
export function durationFromWords(typed: string): string {
  if (typed.length > 100) return typed;
  const text = asTyped(typed)
    .toLowerCase()
    .replace(/^(\d+):([0-5]\d):([0-5]\d)$/, '$1h$2m$3s');
  if (isDuration(text.toUpperCase())) return text.toUpperCase();
  if (text === '' || text.replace(COUNT_AND_WORD, '') !== '') return typed;
  const counts = new Map<Unit, number>();
  for (const [, count = '', word = ''] of text.matchAll(COUNT_AND_WORD)) {
    const unit = UNITS.find(({ words }) => words.test(word));
    if (!unit || counts.has(unit)) return typed;
    counts.set(unit, Number(count.replace(',', '.')));
  }
  const written = (units: readonly Unit[]): string =>
    units.map((unit) => (counts.get(unit) ? `${counts.get(unit)}${unit.letter}` : '')).join('');
  const days = written(UNITS.slice(0, 4));
  const clock = written(UNITS.slice(4));
  const duration = clock || !days ? `P${days}T${clock || '0S'}` : `P${days}`;
  return isDuration(duration) ? duration : typed;
}
