import { language, t } from '.';
import type { Language } from '../../contract/catalog';

const two = (part: number): string => String(part).padStart(2, '0');

/** A date without a time never passes through `Date`, so no time zone can shift it. */
export const formatDate = (date: string): string => date.slice(0, 10).split('-').reverse().join('/');

/** YYYY-MM-DDTHH:mm:ss on the viewer's clock. */
export function localTime(instant: string): string {
  const at = new Date(instant);
  return `${at.getFullYear()}-${two(at.getMonth() + 1)}-${two(at.getDate())}T${two(at.getHours())}:${two(at.getMinutes())}:${two(at.getSeconds())}`;
}

export const formatDay = (instant: string): string => formatDate(localTime(instant));

export const formatMinute = (instant: string): string => `${formatDay(instant)} ${localTime(instant).slice(11, 16)}`;

export function formatSecond(instant: string): string {
  const ahead = -new Date(instant).getTimezoneOffset();
  const zone =
    ahead === 0 ? '' : `${ahead > 0 ? '+' : '−'}${two(Math.floor(Math.abs(ahead) / 60))}:${two(Math.abs(ahead) % 60)}`;
  return `${formatDay(instant)} ${localTime(instant).slice(11)} UTC${zone}`;
}

const GROUP_SIGNS: Record<Language, string> = { en: ',', ru: '\u00a0' };
const numberFormats: Partial<Record<Language, Intl.NumberFormat>> = {};

/** A page's first use of `Intl` takes as long as drawing a hundred rows, so whole numbers do without it. */
export function formatNumber(value: number): string {
  const shown = language.get();
  if (Number.isSafeInteger(value)) return String(value).replace(/\B(?=(?:\d{3})+$)/g, GROUP_SIGNS[shown]);
  return (numberFormats[shown] ??= new Intl.NumberFormat(shown, { maximumFractionDigits: 20 })).format(value);
}

export const formatBytes = (bytes: number): string =>
  bytes < 100_000
    ? t('UNIT.KB', { size: formatNumber(Math.ceil(bytes / 1000)) })
    : t('UNIT.MB', { size: formatNumber(Math.round(bytes / 100_000) / 10) });
