import { SYSTEM } from '../../access/actor';
import type { App } from '../../core/app';
import { write, type Work } from '../../core/work';
import { deleteMany, insertOne, updateOne } from '../../resource/typed';
import type { Stored } from '../../store/database';
import { notify } from '../notifications';
import { addDays, nextPeriodStart, today } from './calendar';

/** An invoice is issued this long before its period, so that paying on time leaves no gap. */
const NOTICE_DAYS = 7;

/** Numbers run from 1 in each year. Writers take turns and no invoice is deleted, so none is skipped or repeated. */
async function nextNumber({ db }: Work): Promise<string> {
  const prefix = `INV-${today().slice(0, 4)}-`;
  const { count } = await db
    .selectFrom('invoice')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('number', 'like', `${prefix}%`)
    .executeTakeFirstOrThrow();
  return prefix + String(count + 1).padStart(5, '0');
}

export async function tellTherapist(
  work: Work,
  kind: 'invoice' | 'payment',
  invoice: Stored<'invoice'>,
): Promise<void> {
  const { id, userId, number } = invoice;
  if (userId) await notify(work, userId, { kind, subject: number, link: `/billing/invoices/${id}` });
}

/** Invoices the subscription's next period at the plan's present price, and returns the subscription moved on. */
async function invoiceNextPeriod(work: Work, subscription: Stored<'subscription'>): Promise<Stored<'subscription'>> {
  const { id, userId, planId, startsOn, renewsOn } = subscription;
  const plan = await work.db.selectFrom('plan').selectAll().where('id', '=', planId).executeTakeFirstOrThrow();
  const next = nextPeriodStart(renewsOn, plan.period, startsOn);
  const invoice = await insertOne(work, 'invoice', {
    number: await nextNumber(work),
    userId,
    planName: plan.name,
    amount: plan.amount,
    currency: plan.currency,
    periodStart: renewsOn,
    periodEnd: addDays(next, -1),
    status: plan.amount === 0 ? 'paid' : 'open',
  });
  await tellTherapist(work, 'invoice', invoice);
  return updateOne(work, 'subscription', id, { renewsOn: next });
}

/** Voids the invoices on which nothing has been paid. A free period that has begun stays; later ones would pile up. */
export async function voidUnpaid(work: Work, userId: number): Promise<void> {
  const unpaid = work.db
    .selectFrom('invoice')
    .select('id')
    .where('userId', '=', userId)
    .where('paidAmount', '=', 0)
    .where((eb) => eb('status', '=', 'open').or(eb('status', '=', 'paid').and('periodStart', '>', today())));
  for (const { id } of await unpaid.execute()) await updateOne(work, 'invoice', id, { status: 'void' });
}

export const subscriptionOf = (
  { db }: Pick<Work, 'db'>,
  userId: number | null,
): Promise<Stored<'subscription'> | undefined> =>
  db.selectFrom('subscription').selectAll().where('userId', '=', userId).executeTakeFirst();

export async function unsubscribe(work: Work, userId: number): Promise<void> {
  const subscription = await subscriptionOf(work, userId);
  if (subscription) await deleteMany(work, 'subscription', [subscription.id]);
}

/** The new plan starts when the time that has been paid for ends, so no day is charged twice. */
export async function subscribe(work: Work, userId: number, planId: number, from = today()): Promise<void> {
  await unsubscribe(work, userId);
  const last = await work.db
    .selectFrom('invoice')
    .select('periodEnd')
    .where('userId', '=', userId)
    .where('status', '!=', 'void')
    .where('periodEnd', '>=', from)
    .orderBy('periodEnd', 'desc')
    .executeTakeFirst();
  const startsOn = last ? addDays(last.periodEnd, 1) : from;
  await invoiceNextPeriod(
    work,
    await insertOne(work, 'subscription', { userId, planId, startsOn, renewsOn: startsOn }),
  );
}

/** Issues every invoice that is due, also those that fell due while no server ran. */
export const renewSubscriptions = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async (work) => {
    const horizon = addDays(today(), NOTICE_DAYS);
    const due = work.db.selectFrom('subscription').selectAll().where('renewsOn', '<=', horizon).orderBy('id');
    for (let subscription of await due.execute()) {
      while (subscription.renewsOn <= horizon) subscription = await invoiceNextPeriod(work, subscription);
    }
  });
