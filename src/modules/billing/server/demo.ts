import { insertMany, insertOne, write, type App } from 'haven-console/server';
import { ROLE } from 'haven-console/roles';
import { asDemoAccount } from '../../identity/server';
import { addDays, today } from './calendar';
import { renewSubscriptions, subscribe } from './subscriptions';

const PLANS = [
  { name: 'Monthly', description: 'Pay as you go, and cancel at any time.', amount: 2900, period: 'month' },
  { name: 'Quarterly', description: 'Three months on one invoice.', amount: 7900, period: 'quarter' },
  { name: 'Yearly', description: 'Twelve months for the price of ten.', amount: 29_000, period: 'year' },
] as const;

/** The first therapist has paid for three months and has the next invoice to come; the others still owe theirs. */
export async function fillBilling(app: App): Promise<void> {
  const administrator = await asDemoAccount(app, 'administrator');
  await write(administrator, async (work) => {
    const plans = await insertMany(work, 'plan', [...PLANS]);
    const therapists = work.db.selectFrom('user').select('id').where('roleId', '=', ROLE.therapist).orderBy('id');
    for (const [index, { id }] of (await therapists.limit(plans.length).execute()).entries())
      await subscribe(work, id, plans[index]?.id as number, addDays(today(), index === 0 ? -87 : -2));
  });
  await renewSubscriptions(app);
  await write(administrator, async (work) => {
    const monthly = work.db.selectFrom('invoice').selectAll().where('planName', '=', PLANS[0].name);
    for (const { id, number, periodStart } of await monthly.where('periodStart', '<=', today()).execute())
      await insertOne(work, 'payment', { invoiceId: id, paidOn: periodStart, reference: `Transfer for ${number}` });
  });
}
