import { ROLE } from 'haven-console/roles';
import {
  acceptValue,
  conflict,
  fetchRows,
  forbidden,
  held,
  invalid,
  present,
  reachable,
  reachedRow,
  recordOf,
  withOperations,
  write,
  type Reader,
  type Records,
  type Schemas,
  type Stored,
} from 'haven-console/server';
import { attention } from './attention';
import { announcePlans } from './announce';
import { today } from './calendar';
import { creditOf } from './credit';
import { fillBilling } from './demo';
import { findInvoice, guardBooksOf, invoicesOf, voidInvoice } from './invoices';
import { changeOn, voidedByCancelling } from './paid-time';
import { billingRules } from './rules';
import { billingStatusOf } from './status';
import { closeGapBeforePlan, renewSubscriptions, subscribe, subscriptionOf, unsubscribe } from './subscriptions';

const accountOf = ({ db, actor }: Reader): Promise<Pick<Stored<'user'>, 'id' | 'roleId'>> =>
  held(db, db.selectFrom('user').select(['id', 'roleId']).where('id', '=', actor.userId)).executeTakeFirstOrThrow();

function outcomeOf(invoices: Stored<'invoice'>[], voided: Stored<'invoice'>[]): Schemas['BillingOutcome'] {
  const due = invoices.filter((invoice) => invoice.status === 'open' && !voided.includes(invoice));
  return {
    voided: voided.map(({ number }) => number),
    stillDue: due.map(({ number }) => number),
    credit: creditOf(invoices, voided),
  };
}

async function ownBilling(reader: Reader): Promise<Schemas['OwnBilling']> {
  const { db, actor } = reader;
  const invoice = reader.app.entity('invoice');
  const own = reachable(reader, invoice).where('userId', '=', actor.userId).orderBy('id', 'desc');
  const subscription = await subscriptionOf(reader, actor.userId);
  const plans = await db.selectFrom('plan').selectAll().orderBy('amount').orderBy('id').execute();
  const invoices = await invoicesOf(reader, actor.userId);
  const { startsOn, voided } = changeOn(invoices, today());
  return {
    billingStatus: await billingStatusOf(db, await accountOf(reader)),
    subscription,
    credit: creditOf(invoices),
    nextPlanStartsOn: startsOn,
    ifChanged: outcomeOf(invoices, voided),
    ifCancelled: outcomeOf(invoices, voidedByCancelling(invoices, today())),
    plans: plans.filter(({ id, available }) => available || id === subscription?.planId),
    invoices: (await present(reader, invoice, await fetchRows(reader, invoice, own))) as Records['invoice'][],
  };
}

const billing = withOperations('billing', {
  handlers: {
    ownBilling,

    choosePlan: (call) =>
      write(call, async (work) => {
        const [{ id, roleId }, { planId }] = [await accountOf(work), call.body];
        if (roleId !== ROLE.therapist) throw forbidden('ONLY_THERAPISTS_SUBSCRIBE');
        if ((await subscriptionOf(work, id))?.planId === planId) return ownBilling(work);
        const offered = work.db.selectFrom('plan').select('id').where('available', '=', true);
        if (!(await offered.where('id', '=', planId).executeTakeFirst()))
          throw invalid({ msg: 'REFERENCE_NOT_FOUND', param: 'planId' });
        await subscribe(work, id, planId);
        return ownBilling(work);
      }),

    cancelPlan: (call) =>
      write(call, async (work) => {
        await unsubscribe(work, (await accountOf(work)).id);
        return ownBilling(work);
      }),

    voidInvoice: (call) =>
      write(call, async (work) => {
        const reason = acceptValue({ name: 'reason', kind: 'text', required: true, maxLength: 255 }, call.body.reason);
        await guardBooksOf(work, call.params.id);
        const invoice = await reachedRow(work, 'invoice', call.params.id);
        if (invoice.status === 'void') throw conflict('INVOICE_ALREADY_VOID');
        await voidInvoice(work, invoice, reason as string);
        if (invoice.periodEnd >= today()) await closeGapBeforePlan(work, invoice.userId);
        return recordOf(work, 'invoice', await findInvoice(work, invoice.id));
      }),
  },
  start: announcePlans,
  rules: billingRules,
  notifications: { invoice: 'Invoice %{subject} has been issued', payment: 'Invoice %{subject} has been paid' },
  accounts: {
    userData: async ({ db }, user) => ({ billingStatus: await billingStatusOf(db, user) }),
    async admitElsewhere({ db }, user) {
      if ((await billingStatusOf(db, user)) === 'unpaid') throw forbidden('BILLING_UNPAID');
    },
  },
  jobs: [{ name: 'renewals', everySeconds: 3600, run: renewSubscriptions }],
  demo: { order: 40, fill: fillBilling },
});

export default { attention, billing };
