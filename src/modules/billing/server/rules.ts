import { ROLE } from 'haven-console/roles';
import { conflict, invalid, nameOfRow, rulesFor, updateOne, type Failure, type Stored } from 'haven-console/server';
import { announceTo } from './announce';
import { latestToday, today } from './calendar';
import { addPaid, findInvoice, invoicesOf, removePaid } from './invoices';
import { paidUp } from './status';
import { closeGapBeforePlan, pause, resume, subscriptionOf, unsubscribe, voidOnCancelling } from './subscriptions';

const subscriptionRules = rulesFor('subscription', {
  afterWrite: ({ work, row }) => announceTo(work, row.userId),
  async beforeDelete({ work, row }) {
    await voidOnCancelling(work, row.userId);
    announceTo(work, row.userId);
  },
  describe: async ({ work, row }) => ({
    name: `of User #${row.userId} to ${await nameOfRow(work, 'plan', row.planId)}`,
  }),
  async present({ reader, rows, records }) {
    const paid = await paidUp(
      reader.db,
      rows.map(({ userId }) => userId),
    );
    for (const record of records) record.billingStatus = paid.has(record.userId) ? 'paid' : 'unpaid';
  },
});

const invoiceRules = rulesFor('invoice', {
  afterWrite: ({ work, row }) => announceTo(work, row.userId),
  describe: ({ row, previous }) =>
    row.status === 'void' && previous && previous.status !== 'void' ? { verb: 'Voided' } : undefined,
});

const paymentRules = rulesFor('payment', {
  /** Adds to the invoice at once, so that the next payment of the same batch sees what is still due. */
  async beforeWrite({ work, values, previous }) {
    if (previous) return;
    const missing = (): Failure => invalid({ msg: 'REFERENCE_NOT_FOUND', param: 'invoiceId' });
    const invoice = await findInvoice(work, values.invoiceId ?? 0, missing);
    if (invoice.status !== 'open') throw conflict({ msg: 'INVOICE_NOT_OPEN', param: 'invoiceId' });
    const due = invoice.amount - invoice.paidAmount;
    values.amount ??= due;
    values.paidOn ??= today();
    values.currency = invoice.currency;
    if (values.amount > due) throw invalid({ msg: 'MORE_THAN_IS_DUE', param: 'amount' });
    if (values.paidOn > latestToday()) throw invalid({ msg: 'PAID_IN_THE_FUTURE', param: 'paidOn' });
    const { status, userId, periodStart } = await addPaid(work, invoice, values.amount);
    if (status === 'paid' && periodStart === (await subscriptionOf(work, userId))?.startsOn)
      await closeGapBeforePlan(work, userId);
  },
  afterDelete: async ({ work, row }) => removePaid(work, await findInvoice(work, row.invoiceId), row.amount ?? 0),
  describe: async ({ work, row }) => ({ name: `for Invoice ${await nameOfRow(work, 'invoice', row.invoiceId)}` }),
});

const canSignIn = ({ active, isBlocked }: Stored<'user'>): boolean => active && !isBlocked;

const therapistRules = rulesFor('user', {
  async afterWrite({ work, row, previous }) {
    if (previous?.roleId !== ROLE.therapist) return;
    if (row.roleId !== ROLE.therapist) await unsubscribe(work, row.id);
    else if (canSignIn(row) !== canSignIn(previous)) await (canSignIn(row) ? resume : pause)(work, row.id);
  },
  /** The books stay, but a payment's reference or the reason for voiding may name the payer. */
  async beforeDelete({ work, row }) {
    const invoices = work.db.selectFrom('invoice').select('id').where('userId', '=', row.id);
    for (const { id } of await work.db.selectFrom('payment').select('id').where('invoiceId', 'in', invoices).execute())
      await updateOne(work, 'payment', id, { reference: null });
    for (const { id, voidReason } of await invoicesOf(work, row.id))
      if (voidReason) await updateOne(work, 'invoice', id, { voidReason: null });
    await unsubscribe(work, row.id);
  },
});

export const billingRules = [subscriptionRules, invoiceRules, paymentRules, therapistRules];
