/** Money that was paid on an invoice that is now void is a credit. It is worked out from the invoices, never stored. */
import type { Stored } from 'haven-console/server';

type Invoice = Pick<Stored<'invoice'>, 'status' | 'currency' | 'paidAmount' | 'creditAmount'>;

/** What is left to spend in each currency, once the invoices in `voided` are void too. */
export function creditOf(invoices: Invoice[], voided: Invoice[] = []): { amount: number; currency: string }[] {
  const balances = new Map<string, number>();
  for (const invoice of invoices) {
    const freed = invoice.status === 'void' || voided.includes(invoice) ? invoice.paidAmount : 0;
    balances.set(invoice.currency, (balances.get(invoice.currency) ?? 0) + freed - invoice.creditAmount);
  }
  return [...balances].flatMap(([currency, amount]) => (amount === 0 ? [] : { amount, currency }));
}

export const creditIn = (invoices: Invoice[], currency: string): number =>
  creditOf(invoices).find((credit) => credit.currency === currency)?.amount ?? 0;
