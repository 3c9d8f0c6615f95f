/** The text by which a stored value is sorted and compared, where the value itself would not do. */
import type { KindName } from './catalog';
import { secondsIn } from './duration';
import { sortKey } from './folding';
import type { Money } from './money';

const DIGITS = 20;

/** Lifts every amount above zero, so that negative ones sort as text too. */
const OFFSET = 10n ** 18n;

/** Amounts in two currencies do not compare, so the currency comes first. */
function moneyKey(stored: string): string {
  const { amount, currency } = JSON.parse(stored) as Money;
  return `${currency} ${String(BigInt(amount) + OFFSET).padStart(DIGITS, '0')}`;
}

const OWN_KEYS: Partial<Record<KindName, (stored: string) => string>> = {
  money: moneyKey,
  time: (stored) => stored.replace(/^(\d\d:\d\d)(?!:)/, '$1:00'),
  duration: (stored) =>
    secondsIn(stored)
      .toFixed(3)
      .padStart(DIGITS + 2, '0'),
};

export const keyOf = (kind: KindName | undefined, stored: string): string =>
  ((kind && OWN_KEYS[kind]) ?? sortKey)(stored);

/** The least and the greatest key of the amounts in one currency. */
export const currencyKeys = (currency: string): [string, string] => [`${currency} `, `${currency}!`];
