/** Amounts are whole minor units. They become decimals as text, so no rounding can touch them. */
import { asTyped } from './invisible';

export interface Money {
  amount: number;
  currency: string;
}

/** Not asked of `Intl`: its editions disagree, and a browser would then store a hundred times what the server shows. */
const WITHOUT_DECIMALS =
  'AFN ALL BIF CLP COP DJF GNF HUF IDR IQD IRR ISK JPY KMF KPW KRW LAK LBP MGA MMK PKR PYG RWF SLL SOS SYP UGX VND VUV XAF XOF XPF YER';
const WITH_THREE_DECIMALS = 'BHD JOD KWD LYD OMR TND';

export function decimalsOf(currency: string): number {
  if (currency.length !== 3) return 2;
  return WITHOUT_DECIMALS.includes(currency) ? 0 : WITH_THREE_DECIMALS.includes(currency) ? 3 : 2;
}

let currencyNames: Intl.DisplayNames | undefined;

/** Withdrawn currencies count too, since stored amounts outlive them. */
export function isCurrency(code: string): boolean {
  if (!/^[A-Z]{3}$/.test(code) || code === 'XXX') return false;
  currencyNames ??= new Intl.DisplayNames('en', { type: 'currency', fallback: 'none' });
  return currencyNames.of(code) !== undefined;
}

export function toDecimal(amount: number, currency: string): string {
  const decimals = decimalsOf(currency);
  const digits = String(Math.abs(amount)).padStart(decimals + 1, '0');
  const unsigned = decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
  return amount < 0 ? `-${unsigned}` : unsigned;
}

/** Thousands may be marked only beside a decimal sign, which tells the two apart. */
const SPELLINGS = [/^(\d+)(?:[.,](\d*))?$/, /^(\d{1,3}(?:,\d{3})+)\.(\d+)$/, /^(\d{1,3}(?:\.\d{3})+),(\d+)$/];

const MAYBE_THOUSANDS = /^[1-9]\d{0,2},\d{3}$/;

/** Nothing, for text that is no amount, could be two amounts, or has more decimals than the currency. */
export function toMinorUnits(typed: string, currency: string): number | undefined {
  const text = asTyped(typed).replace(/\s/g, '');
  const unsigned = text.replace(/^-/, '');
  if (MAYBE_THOUSANDS.test(unsigned)) return undefined;
  const [, whole, fraction = ''] = SPELLINGS.map((spelling) => spelling.exec(unsigned)).find(Boolean) ?? [];
  const decimals = decimalsOf(currency);
  if (!whole || fraction.length > decimals) return undefined;
  const amount = Number(whole.replace(/\D/g, '') + fraction.padEnd(decimals, '0'));
  if (!Number.isSafeInteger(amount)) return undefined;
  return text === unsigned || amount === 0 ? amount : -amount;
}

/** As it stands in a sheet or an address: `19.99 EUR`. */
export const moneyText = ({ amount, currency }: Money): string => `${toDecimal(amount, currency)} ${currency}`;

/** The signs that only one currency has. */
const SIGNS: Record<string, string> = { '€': 'EUR', '₽': 'RUB' };

const WITH_CURRENCY = /^([A-Z]{3}|[€₽])?([^A-Z€₽]+)([A-Z]{3}|[€₽])?$/;

/** Reads `19.99 EUR` and `EUR 19,99`. A figure alone is taken to be in `usual`. */
export function moneyIn(text: string, usual?: string): Money | undefined {
  const [, before, figure = '', after] = (text.length < 60 && WITH_CURRENCY.exec(text.trim().toUpperCase())) || [];
  const named = before ?? after ?? usual;
  if (!named || (before && after)) return undefined;
  const currency = SIGNS[named] ?? named;
  const amount = toMinorUnits(figure, currency);
  return amount === undefined ? undefined : { amount, currency };
}
