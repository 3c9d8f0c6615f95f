import { language } from 'haven-console/gate';
import type { ReactNode } from 'react';
import { formatMoney } from './money';

export function Amount({ amount, currency }: { amount: number | null; currency: string | null }): ReactNode {
  return amount === null ? null : formatMoney(amount, currency ?? '', language.get());
}
