import {
  deleteMany,
  held,
  insertOne,
  SYSTEM,
  updateOne,
  write,
  type App,
  type Stored,
  type Work,
} from 'haven-console/server';
import { addDays, nextPeriodStart, periodBetween, today } from './calendar';
import { guardBooks, invoicesOf, issueInvoice, voidInvoice } from './invoices';
import { changeOn, voidedByCancelling } from './paid-time';

type Subscription = Stored<'subscription'>;

/** An invoice is issued this long before its period, so that paying on time leaves no gap. */
const NOTICE_DAYS = 7;

/** The reasons that the server gives. The console translates them. */
const REASON = { changed: 'Plan changed', cancelled: 'Plan cancelled', blocked: 'Account blocked' };

export async function subscriptionOf(
  { db }: Pick<Work, 'db'>,
  userId: number | null,
): Promise<Subscription | undefined> {
  await guardBooks({ db }, userId);
  return db.selectFrom('subscription').selectAll().where('userId', '=', userId).executeTakeFirst();
}

/** Returns the subscription moved on. */
async function invoiceNextPeriod(work: Work, subscription: Subscription): Promise<Subscription> {
  const { id, userId, planId, startsOn, renewsOn } = subscription;
  const plan = await work.db.selectFrom('plan').selectAll().where('id', '=', planId).executeTakeFirstOrThrow();
  const next = nextPeriodStart(renewsOn, plan.period, startsOn);
  await issueInvoice(work, userId, plan, { periodStart: renewsOn, periodEnd: addDays(next, -1) });
  return updateOne(work, 'subscription', id, { renewsOn: next });
}

async function invoiceWhatIsDue(work: Work, subscription: Subscription): Promise<void> {
  const horizon = addDays(today(), NOTICE_DAYS);
  while (subscription.renewsOn <= horizon) subscription = await invoiceNextPeriod(work, subscription);
}

export async function voidOnCancelling(work: Work, userId: number): Promise<void> {
  for (const invoice of voidedByCancelling(await invoicesOf(work, userId), today()))
    await voidInvoice(work, invoice, REASON.cancelled);
}

export async function unsubscribe(work: Work, userId: number): Promise<void> {
  const subscription = await subscriptionOf(work, userId);
  if (subscription) await deleteMany(work, 'subscription', [subscription.id]);
}

export async function subscribe(work: Work, userId: number, planId: number, from = today()): Promise<void> {
  const { startsOn, voided } = changeOn(await invoicesOf(work, userId), from);
  for (const invoice of voided) await voidInvoice(work, invoice, REASON.changed);
  await unsubscribe(work, userId);
  await invoiceNextPeriod(
    work,
    await insertOne(work, 'subscription', { userId, planId, startsOn, renewsOn: startsOn }),
  );
}

/** A plan that waits for paid time which has since been taken back starts as if it were chosen today. */
export async function closeGapBeforePlan(work: Work, userId: number | null): Promise<void> {
  const subscription = await subscriptionOf(work, userId);
  if (!subscription || subscription.startsOn <= today()) return;
  const invoices = await invoicesOf(work, userId);
  const earlier = invoices.filter(({ periodStart }) => periodStart < subscription.startsOn);
  const { startsOn, voided } = changeOn(earlier, today());
  if (startsOn >= subscription.startsOn) return;
  for (const invoice of voided) await voidInvoice(work, invoice, REASON.changed);
  const first = invoices.find((invoice) => invoice.status !== 'void' && !earlier.includes(invoice));
  const renewsOn = first
    ? nextPeriodStart(startsOn, periodBetween(first.periodStart, first.periodEnd), startsOn)
    : startsOn;
  if (first) await updateOne(work, 'invoice', first.id, { periodStart: startsOn, periodEnd: addDays(renewsOn, -1) });
  await updateOne(work, 'subscription', subscription.id, { startsOn, renewsOn });
}

/** Takes back the unpaid invoice of a period that has not begun. Renewals pass the therapist by from now on. */
export async function pause(work: Work, userId: number): Promise<void> {
  const subscription = await subscriptionOf(work, userId);
  const last = (await invoicesOf(work, userId)).find(({ status }) => status !== 'void');
  if (!subscription || last?.status !== 'open' || last.periodStart <= today()) return;
  if (last.periodStart < subscription.startsOn) return;
  await voidInvoice(work, last, REASON.blocked);
  await updateOne(work, 'subscription', subscription.id, { renewsOn: last.periodStart });
}

/** The days without an invoice are never charged: the plan starts anew. */
export async function resume(work: Work, userId: number): Promise<void> {
  const paused = await subscriptionOf(work, userId);
  if (!paused) return;
  const anew = { startsOn: today(), renewsOn: today() };
  await invoiceWhatIsDue(
    work,
    paused.renewsOn < today() ? await updateOne(work, 'subscription', paused.id, anew) : paused,
  );
}

/** Issues every invoice that is due, also those that fell due while no server ran. */
export const renewSubscriptions = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async (work) => {
    const due = work.db
      .selectFrom('subscription')
      .innerJoin('user', 'user.id', 'subscription.userId')
      .selectAll('subscription')
      .where('user.active', '=', true)
      .where('user.isBlocked', '=', false)
      .where('renewsOn', '<=', addDays(today(), NOTICE_DAYS))
      .orderBy('subscription.id');
    for (const subscription of await held(work.db, due).execute()) await invoiceWhatIsDue(work, subscription);
  });
