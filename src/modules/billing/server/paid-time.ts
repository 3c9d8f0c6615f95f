/** Paid time is the days that the periods of fully paid invoices cover. Status, start dates and voiding all ask here. */
import type { Stored } from 'haven-console/server';
import { addDays } from './calendar';

export type Period = Pick<Stored<'invoice'>, 'status' | 'amount' | 'periodStart' | 'periodEnd'>;

/** The first day, from `day` on, that is not paid time. */
export function firstUnpaidDay(invoices: Period[], day: string): string {
  const covering = invoices.find(
    ({ status, periodStart, periodEnd }) => status === 'paid' && periodStart <= day && day <= periodEnd,
  );
  return covering ? firstUnpaidDay(invoices, addDays(covering.periodEnd, 1)) : day;
}

export const isPaidOn = (invoices: Period[], day: string): boolean => firstUnpaidDay(invoices, day) !== day;

/** A period that has ended is history: paid, or a debt. */
const standing = <Invoice extends Period>(invoices: Invoice[], day: string): Invoice[] =>
  invoices.filter(({ status, periodEnd }) => status !== 'void' && periodEnd >= day);

/** A plan chosen on `day` starts when the paid time that cost money ends. Every other period makes way for it. */
export function changeOn<Invoice extends Period>(
  invoices: Invoice[],
  day: string,
): { startsOn: string; voided: Invoice[] } {
  const bought = invoices.filter(({ status, amount }) => status === 'paid' && amount > 0);
  const startsOn = firstUnpaidDay(bought, day);
  const isKept = (invoice: Invoice): boolean => bought.includes(invoice) && invoice.periodStart < startsOn;
  return { startsOn, voided: standing(invoices, day).filter((invoice) => !isKept(invoice)) };
}

/** Cancelling on `day` keeps the paid time, but no free period that has yet to begin. */
export const voidedByCancelling = <Invoice extends Period>(invoices: Invoice[], day: string): Invoice[] =>
  standing(invoices, day).filter(
    ({ status, amount, periodStart }) => status === 'open' || (amount === 0 && periodStart > day),
  );
