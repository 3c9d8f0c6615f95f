import { guardIn, insertOne, notFound, updateOne, type Reader, type Stored, type Work } from 'haven-console/server';
import { notify } from '../../identity/server';
import { today } from './calendar';
import { creditIn } from './credit';

type Invoice = Stored<'invoice'>;

/** A therapist's subscription, invoices and credit depend on each other, so one write at a time reads and changes them. */
export const guardBooks = ({ db }: Pick<Reader, 'db'>, userId: number | null): Promise<void> =>
  guardIn(db, 'books', userId ?? 0);

/** Newest first. */
export async function invoicesOf({ db }: Pick<Reader, 'db'>, userId: number | null): Promise<Invoice[]> {
  await guardBooks({ db }, userId);
  return db.selectFrom('invoice').selectAll().where('userId', '=', userId).orderBy('id', 'desc').execute();
}

/** Guards the books that the invoice is in, if there is one. */
export async function guardBooksOf(work: Work, invoiceId: number): Promise<void> {
  const invoice = await work.db.selectFrom('invoice').select('userId').where('id', '=', invoiceId).executeTakeFirst();
  if (invoice) await guardBooks(work, invoice.userId);
}

export async function findInvoice(work: Work, id: number, missing = notFound): Promise<Invoice> {
  await guardBooksOf(work, id);
  return work.db
    .selectFrom('invoice')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => missing());
}

/** Numbers run from 1 in each year. Writers take turns here and no invoice is deleted, so none is skipped or repeated. */
async function nextNumber({ db, guard }: Work): Promise<string> {
  await guard('invoice numbers');
  const prefix = `INV-${today().slice(0, 4)}-`;
  const { count } = await db
    .selectFrom('invoice')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('number', 'like', `${prefix}%`)
    .executeTakeFirstOrThrow();
  return prefix + String(count + 1).padStart(5, '0');
}

async function tellTherapist(work: Work, kind: 'invoice' | 'payment', invoice: Invoice): Promise<void> {
  const { id, userId, number } = invoice;
  if (userId) await notify(work, userId, { kind, subject: number, link: `/billing/invoices/${id}` });
}

/** Invoices a period at the plan's present price, less the therapist's credit in that currency. */
export async function issueInvoice(
  work: Work,
  userId: number,
  { name: planName, amount, currency }: Stored<'plan'>,
  period: Pick<Invoice, 'periodStart' | 'periodEnd'>,
): Promise<void> {
  const creditAmount = Math.min(amount, creditIn(await invoicesOf(work, userId), currency));
  const invoice = await insertOne(work, 'invoice', {
    ...period,
    number: await nextNumber(work),
    userId,
    planName,
    amount,
    currency,
    creditAmount,
    paidAmount: creditAmount,
    status: creditAmount === amount ? 'paid' : 'open',
  });
  await tellTherapist(work, 'invoice', invoice);
}

/** The credit that the invoice used is free again, and its payments add to it. */
export const voidInvoice = (work: Work, invoice: Invoice, voidReason: string): Promise<Invoice> =>
  updateOne(work, 'invoice', invoice.id, {
    status: 'void',
    voidReason,
    paidAmount: invoice.paidAmount - invoice.creditAmount,
    creditAmount: 0,
  });

export async function addPaid(work: Work, invoice: Invoice, amount: number): Promise<Invoice> {
  const paidAmount = invoice.paidAmount + amount;
  const status = paidAmount === invoice.amount ? 'paid' : 'open';
  if (status === 'paid') await tellTherapist(work, 'payment', invoice);
  return updateOne(work, 'invoice', invoice.id, { paidAmount, status });
}

/** A void invoice stays void. If its money was already spent as credit, the newest invoices give that back. */
export async function removePaid(work: Work, invoice: Invoice, amount: number): Promise<void> {
  const { id, userId, currency, status, paidAmount } = invoice;
  await updateOne(work, 'invoice', id, {
    paidAmount: paidAmount - amount,
    status: status === 'void' ? 'void' : 'open',
  });
  const invoices = await invoicesOf(work, userId);
  let overspent = -creditIn(invoices, currency);
  for (const credited of invoices.filter((one) => one.currency === currency && one.creditAmount > 0)) {
    if (overspent <= 0) return;
    const returned = Math.min(overspent, credited.creditAmount);
    overspent -= returned;
    await updateOne(work, 'invoice', credited.id, {
      creditAmount: credited.creditAmount - returned,
      paidAmount: credited.paidAmount - returned,
      status: 'open',
    });
  }
}
