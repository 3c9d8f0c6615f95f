/** Random lives of one therapist's account. What must hold is worked out here from the rows, day by day. */
import { ROLE } from '../../../generated/roles';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { addDays, today } from '../server/calendar';
import { invoicesOf } from '../server/invoices';
import { billingStatusOf } from '../server/status';
import { renewSubscriptions, subscribe, subscriptionOf, unsubscribe } from '../server/subscriptions';
import { creditOf } from '../server/credit';
import { deleteMany, insertMany, insertOne } from '../../../engine/server/resource/typed';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile();
const { asSystem } = server;
const { db } = server.app.store;

const plans = await asSystem((work) =>
  insertMany(work, 'plan', [
    { name: 'Monthly', amount: 2900, currency: 'EUR', period: 'month' },
    { name: 'Yearly', amount: 19_950, currency: 'EUR', period: 'year' },
    { name: 'Quarterly', amount: 8000, currency: 'USD', period: 'quarter' },
    { name: 'Free', amount: 0, currency: 'EUR', period: 'year' },
  ]),
);

afterEach(() => vi.useRealTimers());

const sum = (rows, name) => rows.reduce((total, row) => total + row[name], 0);
const covers = ({ periodStart, periodEnd }, day) => periodStart <= day && day <= periodEnd;
const paymentsOn = (invoices) =>
  db
    .selectFrom('payment')
    .selectAll()
    .where('invoiceId', 'in', [0, ...invoices.map(({ id }) => id)])
    .orderBy('id')
    .execute();

async function pay(userId, invoices, pick, share) {
  const open = invoices.filter(({ status }) => status === 'open');
  const invoice = open[pick % open.length];
  if (!invoice) return;
  const subscription = await subscriptionOf({ db }, userId);
  const amount = Math.ceil((invoice.amount - invoice.paidAmount) * share);
  await asSystem((work) => insertOne(work, 'payment', { invoiceId: invoice.id, amount }));
  // Whoever pays for the plan that they have chosen is paid, unless its first period is over.
  if (share === 1 && invoice.periodStart === subscription?.startsOn && invoice.periodEnd >= today())
    expect(await billingStatusOf(db, { id: userId, roleId: ROLE.therapist })).toBe('paid');
}

const STEPS = {
  async choose(userId, invoices, pick) {
    const bought = invoices.filter(({ status, amount }) => status === 'paid' && amount > 0);
    let start = today();
    while (bought.some((invoice) => covers(invoice, start))) start = addDays(start, 1);
    await asSystem((work) => subscribe(work, userId, plans[pick % plans.length].id));
    expect((await invoicesOf({ db }, userId))[0].periodStart).toBe(start);
  },
  pay: (userId, invoices, pick) => pay(userId, invoices, pick, 1),
  partPay: (userId, invoices, pick) => pay(userId, invoices, pick, ((pick % 9) + 1) / 10),
  async delete(_userId, invoices, pick) {
    const payments = await paymentsOn(invoices);
    if (payments.length > 0)
      await asSystem((work) => deleteMany(work, 'payment', [payments[pick % payments.length].id]));
  },
  async cancel(userId, invoices) {
    await asSystem((work) => unsubscribe(work, userId));
    const bought = (rows) => rows.filter(({ status, amount }) => status === 'paid' && amount > 0);
    expect(bought(await invoicesOf({ db }, userId))).toEqual(bought(invoices));
  },
  async wait(_userId, _invoices, pick) {
    vi.setSystemTime(Date.now() + [1, 6, 24, 31, 90, 360][pick % 6] * 86_400_000);
    await renewSubscriptions(server.app);
  },
};

async function checkBooks(userId, before) {
  const invoices = await invoicesOf({ db }, userId);
  const payments = await paymentsOn(invoices);
  const standing = invoices.filter(({ status }) => status !== 'void');

  const isPaid = standing.some((invoice) => covers(invoice, today()) && invoice.paidAmount === invoice.amount);
  expect(await billingStatusOf(db, { id: userId, roleId: ROLE.therapist })).toBe(isPaid ? 'paid' : 'unpaid');
  // A therapist on a plan can always become paid.
  if (await subscriptionOf({ db }, userId)) expect(standing.some((invoice) => covers(invoice, today()))).toBe(true);

  for (const invoice of standing) {
    expect(invoice.paidAmount).toBeLessThanOrEqual(invoice.amount);
    expect(invoice.status).toBe(invoice.paidAmount === invoice.amount ? 'paid' : 'open');
    // No day is charged twice.
    if (invoice.amount > 0)
      expect(standing.filter((other) => other.amount > 0 && covers(other, invoice.periodStart))).toEqual([invoice]);
  }
  // Every cent received is on a standing invoice or is credit.
  for (const currency of ['EUR', 'USD']) {
    const own = (rows) => rows.filter((row) => row.currency === currency);
    const credit = sum(own(creditOf(invoices)), 'amount');
    expect(credit).toBeGreaterThanOrEqual(0);
    expect(sum(own(standing), 'paidAmount') + credit).toBe(sum(own(payments), 'amount'));
  }
  for (const earlier of before) {
    const now = invoices.find(({ id }) => id === earlier.id);
    expect(now.amount).toBe(earlier.amount);
    // A void invoice stays void, and an ended period is never voided.
    if (earlier.status === 'void' || earlier.periodEnd < today())
      expect(now.status === 'void').toBe(earlier.status === 'void');
  }
}

test('paid time, start dates, debts and credit agree after any sequence of steps', { timeout: 180_000 }, async () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), 'choose', 'pay'), fc.nat(35));
  let lives = 0;
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  const life = fc.asyncProperty(fc.nat(365), fc.array(step, { minLength: 6, maxLength: 16 }), async (day, steps) => {
    vi.setSystemTime(Date.UTC(2031, 6, 1 + day, 12));
    const person = { firstName: 'Sam', lastName: 'Lee', email: `life${++lives}@example.org` };
    const { id } = await asSystem((work) =>
      insertOne(work, 'user', { ...person, roleId: ROLE.therapist, active: true, passwordHash: 'unused' }),
    );
    try {
      for (const [name, pick] of steps) {
        const before = await invoicesOf({ db }, id);
        await STEPS[name](id, before, pick);
        await checkBooks(id, before);
      }
    } finally {
      await asSystem((work) => unsubscribe(work, id));
    }
  });
  await fc.assert(life, { seed: 20_310_701, numRuns: 100 });
});
