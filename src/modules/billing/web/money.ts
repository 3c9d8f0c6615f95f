/** Amounts are whole minor units. They are turned into decimals as text, so no rounding can touch them. */
import type { Language } from 'haven-console/gate';

const formatOf = (currency: string, language: Language = 'en'): Intl.NumberFormat =>
  new Intl.NumberFormat(
    language,
    /^[A-Z]{3}$/.test(currency)
      ? { style: 'currency', currency }
      : { minimumFractionDigits: 2, maximumFractionDigits: 2 },
  );

const decimalsOf = (currency: string): number => formatOf(currency).resolvedOptions().maximumFractionDigits ?? 2;

export function toDecimal(amount: number, currency: string): string {
  const decimals = decimalsOf(currency);
  const digits = String(amount).padStart(decimals + 1, '0');
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** Nothing, for text that is no amount or has more decimals than the currency. */
export function toMinorUnits(typed: string, currency: string): number | undefined {
  const [, whole, fraction = ''] = /^(\d{1,12})(?:[.,](\d*))?$/.exec(typed.replace(/\s/g, '')) ?? [];
  const decimals = decimalsOf(currency);
  return whole && fraction.length <= decimals ? Number(whole + fraction.padEnd(decimals, '0')) : undefined;
}

export const formatMoney = (amount: number, currency: string, language: Language): string =>
  formatOf(currency, language).format(Number(toDecimal(amount, currency)));
