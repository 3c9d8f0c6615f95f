import type { Field } from '../catalog';
import { isCurrency, moneyIn, moneyText, type Money } from '../money';
import { parseJsonOrKeep, refuse, type Checked, type Kind } from './kind';
import { integer } from './number';
import { formattedText } from './text';

export const currency = formattedText(isCurrency, 'UNKNOWN_CURRENCY');

/** Checks whole minor units against the field's limits, and names a broken limit as people write it. */
export function checkAmount(amount: number, code: string, field: Field): Checked {
  const checked = integer.check(amount, field);
  if ('value' in checked || !checked.issue.args) return checked;
  const limits = Object.entries(checked.issue.args).map(([name, limit]) => [
    name,
    Number.isInteger(limit) ? moneyText({ amount: limit as number, currency: code }).trim() : limit,
  ]);
  return refuse(checked.issue.msg, Object.fromEntries(limits) as Record<string, string>);
}

export const money: Kind = {
  column: 'text',
  short: true,
  ordered: true,
  fromText: (text) => moneyIn(text) ?? (text.startsWith('{') ? parseJsonOrKeep(text) : text),
  check(value, field) {
    const { amount, currency: code, ...rest } = Object(typeof value === 'object' ? value : null) as Partial<Money>;
    if (amount === undefined || typeof code !== 'string' || Object.keys(rest).length > 0) return refuse('NOT_MONEY');
    if (!isCurrency(code)) return refuse('UNKNOWN_CURRENCY');
    if (field.currencies?.includes(code) === false)
      return refuse('OTHER_CURRENCY', { options: field.currencies.join(', ') });
    if (!Number.isSafeInteger(amount)) return refuse('NOT_MINOR_UNITS');
    const checked = checkAmount(amount, code, field);
    return 'issue' in checked ? checked : { value: { amount: checked.value, currency: code } };
  },
};
