import { ROLE } from '../../../contract/roles';
import { conflict, invalid } from '../../core/failure';
import type { Work } from '../../core/work';
import { rulesFor } from '../../resource/rules';
import { updateOne } from '../../resource/typed';
import type { Stored } from '../../store/database';
import { today } from './calendar';
import { tellTherapist, unsubscribe, voidUnpaid } from './invoices';
import { paidUp } from './status';

const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));

const planRules = rulesFor('plan', {
  beforeWrite({ values: { currency } }) {
    if (currency && !CURRENCIES.has(currency)) throw invalid({ msg: 'UNKNOWN_CURRENCY', param: 'currency' });
  },
});

const subscriptionRules = rulesFor('subscription', {
  beforeDelete: ({ work, row }) => voidUnpaid(work, row.userId),
  async present({ reader, rows, records }) {
    const paid = await paidUp(
      reader.db,
      rows.map(({ userId }) => userId),
    );
    for (const record of records) record.billingStatus = paid.has(record.userId) ? 'paid' : 'unpaid';
  },
});

async function invoiceOf({ db }: Work, id: number | undefined): Promise<Stored<'invoice'>> {
  const invoice = await db
    .selectFrom('invoice')
    .selectAll()
    .where('id', '=', id ?? 0)
    .executeTakeFirst();
  if (!invoice) throw invalid({ msg: 'REFERENCE_NOT_FOUND', param: 'invoiceId' });
  return invoice;
}

async function credit(work: Work, invoice: Stored<'invoice'>, amount: number): Promise<void> {
  const paidAmount = invoice.paidAmount + amount;
  const status = paidAmount === invoice.amount ? 'paid' : 'open';
  await updateOne(work, 'invoice', invoice.id, { paidAmount, status });
  if (status === 'paid') await tellTherapist(work, 'payment', invoice);
}

const paymentRules = rulesFor('payment', {
  /** Credits the invoice at once, so that the next payment of the same batch sees what is still due. */
  async beforeWrite({ work, values, previous }) {
    if (previous) return;
    const invoice = await invoiceOf(work, values.invoiceId);
    if (invoice.status !== 'open') throw conflict({ msg: 'INVOICE_NOT_OPEN', param: 'invoiceId' });
    const due = invoice.amount - invoice.paidAmount;
    values.amount ??= due;
    values.paidOn ??= today();
    values.currency = invoice.currency;
    if (values.amount > due) throw invalid({ msg: 'MORE_THAN_IS_DUE', param: 'amount' });
    await credit(work, invoice, values.amount);
  },
  afterDelete: async ({ work, row }) => credit(work, await invoiceOf(work, row.invoiceId), -(row.amount ?? 0)),
});

const therapistRules = rulesFor('user', {
  async afterWrite({ work, row, previous }) {
    if (previous?.roleId === ROLE.therapist && row.roleId !== ROLE.therapist) await unsubscribe(work, row.id);
  },
  /** The books stay, but a payment's reference may name the payer. */
  async beforeDelete({ work, row }) {
    const invoices = work.db.selectFrom('invoice').select('id').where('userId', '=', row.id);
    for (const { id } of await work.db.selectFrom('payment').select('id').where('invoiceId', 'in', invoices).execute())
      await updateOne(work, 'payment', id, { reference: null });
    await unsubscribe(work, row.id);
  },
});

export const billingRules = [planRules, subscriptionRules, paymentRules, therapistRules];
