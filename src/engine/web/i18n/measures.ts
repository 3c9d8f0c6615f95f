import { language, t } from '.';
import { durationParts } from '../../contract/duration';
import { decimalsOf, toDecimal } from '../../contract/money';

const moneyFormats = new Map<string, Intl.NumberFormat>();

/** `amount` is in minor units. It reaches `Intl` as decimal text, which is not rounded however long it is. */
export function formatMoney(amount: number, currency: string): string {
  const key = `${language.get()} ${currency}`;
  const decimals = { minimumFractionDigits: decimalsOf(currency), maximumFractionDigits: decimalsOf(currency) };
  const style = /^[A-Z]{3}$/.test(currency) ? ({ style: 'currency', currency } as const) : {};
  const format = moneyFormats.get(key) ?? new Intl.NumberFormat(language.get(), { ...style, ...decimals });
  moneyFormats.set(key, format);
  return format.format(toDecimal(amount, currency) as `${number}`);
}

/** `PT1H30M` as "1 h 30 min". Other text stays as it is. */
export const formatDuration = (duration: string): string =>
  durationParts(duration)
    .map(({ unit, count }) => `${count} ${t(`DURATION.${unit.name}`)}`)
    .join(' ') || duration;
