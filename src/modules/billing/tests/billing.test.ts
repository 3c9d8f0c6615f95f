import { expect, test } from 'vitest';
import { addDays, today } from '../server/calendar';
import { invoicesOf } from '../server/invoices';
import { renewSubscriptions, subscribe } from '../server/subscriptions';
import { updateOne } from '../../../engine/server/resource/typed';
import { signIn } from '../../../../tests/support/api';
import { minutesPass } from '../../../../tests/support/clock';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile();
const { admin } = server;
const monthly = await admin.create('/plan', { name: 'Monthly', amount: 2900, currency: 'EUR' });
const yearly = await admin.create('/plan', { name: 'Yearly', amount: 29_000, currency: 'EUR', period: 'year' });

const billingOf = async (therapist) => (await therapist.get('/billing')).response;
const choose = async (therapist, { id }) => (await therapist.put('/billing/subscription', { planId: id })).response;

async function invoiced() {
  const therapist = await server.signInAs('therapist');
  return { therapist, invoice: (await choose(therapist, monthly)).invoices[0] };
}

test('a therapist is unpaid until an administrator has recorded the whole amount', async () => {
  const { therapist, invoice } = await invoiced();
  const invoiceId = invoice.id;
  expect(therapist.user.billingStatus).toBe('unpaid');
  expect(invoice).toMatchObject({ amount: 2900, currency: 'EUR', status: 'open', periodStart: today() });
  expect((await therapist.post('/payment', { invoiceId })).status).toBe(403);

  await admin.create('/payment', { invoiceId, amount: 900 });
  expect((await billingOf(therapist)).billingStatus).toBe('unpaid');
  expect((await admin.post('/payment', { invoiceId, amount: 2001 })).body.message).toBe('MORE_THAN_IS_DUE');
  const rest = await admin.create('/payment', { invoiceId });
  expect(rest).toMatchObject({ amount: 2000, currency: 'EUR', paidOn: today() });
  expect((await signIn(server.url, therapist)).user.billingStatus).toBe('paid');
  expect((await therapist.get('/notifications')).response.map(({ message }) => message)).toEqual([
    `Invoice ${invoice.number} has been paid`,
    `Invoice ${invoice.number} has been issued`,
  ]);

  await admin.delete(`/payment/${rest.id}`);
  expect(await billingOf(therapist)).toMatchObject({ billingStatus: 'unpaid', invoices: [{ paidAmount: 900 }] });
});

test('a payment recorded twice at once counts once', async () => {
  const { invoice } = await invoiced();
  const answers = await Promise.all([1, 2].map(() => admin.post('/payment', { invoiceId: invoice.id })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('changing plan voids what is unpaid, and starts after what is paid', async () => {
  const { therapist } = await invoiced();
  expect((await choose(therapist, monthly)).invoices).toHaveLength(1);
  const [second, first] = (await choose(therapist, yearly)).invoices;
  expect([first.status, second.periodStart]).toEqual(['void', today()]);

  await admin.create('/payment', { invoiceId: second.id });
  expect((await choose(therapist, monthly)).invoices[0].periodStart).toBe(addDays(second.periodEnd, 1));
  const cancelled = (await therapist.delete('/billing/subscription')).response;
  expect(cancelled.invoices.map(({ status }) => status)).toEqual(['void', 'paid', 'void']);
  expect([cancelled.billingStatus, cancelled.subscription]).toEqual(['paid', undefined]);
});

test('each period gets one invoice, and a payment covers only its own', async () => {
  const therapist = await server.signInAs('therapist');
  await server.asSystem((work) => subscribe(work, therapist.user.id, monthly.id, addDays(today(), -70)));
  await Promise.all([renewSubscriptions(server.app), renewSubscriptions(server.app)]);
  const { invoices } = await billingOf(therapist);
  expect(invoices).toHaveLength(3);
  expect(invoices.slice(1).map(({ periodEnd }) => addDays(periodEnd, 1))).toEqual(
    invoices.slice(0, 2).map(({ periodStart }) => periodStart),
  );
  await admin.create('/payment', { invoiceId: invoices[2].id });
  expect((await billingOf(therapist)).billingStatus).toBe('unpaid');
});

test('a plan needs whole minor units and a real currency, and only one on offer can be picked', async () => {
  expect((await admin.post('/plan', { name: 'A', amount: 19.99 })).body.message).toBe('NOT_AN_INTEGER');
  expect((await admin.post('/plan', { name: 'A', amount: 1, currency: 'QQQ' })).body.message).toBe('UNKNOWN_CURRENCY');
  const free = await admin.create('/plan', { name: 'Free', amount: 0, available: false });
  const therapist = await server.signInAs('therapist');
  expect((await therapist.put('/billing/subscription', { planId: free.id })).status).toBe(400);
  await admin.put(`/plan/${free.id}`, { available: true });
  expect((await choose(therapist, free)).billingStatus).toBe('paid');
  expect((await admin.delete(`/plan/${free.id}`)).status).toBe(409);
  expect((await admin.put('/billing/subscription', { planId: free.id })).status).toBe(403);
});

test('invoices outlive an erased therapist without a trace of them, and their numbers have no gap', async () => {
  const { therapist, invoice } = await invoiced();
  const payment = await admin.create('/payment', { invoiceId: invoice.id, reference: 'From Sam' });
  expect((await admin.delete(`/user/${therapist.user.id}`)).status).toBe(200);
  expect((await admin.get(`/invoice/${invoice.id}`)).response).toMatchObject({ userId: null, status: 'paid' });
  expect((await admin.get(`/payment/${payment.id}`)).response.reference).toBeNull();

  await invoiced();
  const { rows } = (await admin.get('/invoice?sort=id&size=100')).response;
  expect(rows.map(({ number }) => Number(number.slice(-5)))).toEqual(rows.map((_, index) => index + 1));
});

test('picking a free plan again and again piles up no paid time', async () => {
  const trial = await admin.create('/plan', { name: 'Trial', amount: 0 });
  const therapist = await server.signInAs('therapist');
  await choose(therapist, trial);
  for (let round = 0; round < 3; round++) {
    await therapist.delete('/billing/subscription');
    await choose(therapist, trial);
  }
  expect((await billingOf(therapist)).invoices.filter(({ status }) => status !== 'void')).toMatchObject([
    { periodStart: today() },
  ]);
});

const cancel = async (therapist) => (await therapist.delete('/billing/subscription')).response;
const pay = ({ id }, amount?) => admin.create('/payment', { invoiceId: id, amount });
const voidIt = ({ id }, reason, caller = admin) => caller.post(`/invoice/${id}/void`, { reason });
const statusesOf = ({ invoices }) => invoices.map(({ status }) => status);

async function onYearly(amount?) {
  const therapist = await server.signInAs('therapist');
  const [invoice] = (await choose(therapist, yearly)).invoices;
  return { therapist, invoice, payment: await pay(invoice, amount) };
}

test('time whose payment was deleted delays no later plan', async () => {
  const { therapist, payment } = await onYearly();
  await cancel(therapist);
  await admin.delete(`/payment/${payment.id}`);
  await pay((await choose(therapist, monthly)).invoices[0]);
  expect(await billingOf(therapist)).toMatchObject({
    billingStatus: 'paid',
    invoices: [{ status: 'paid', periodStart: today() }, { status: 'void' }],
  });
});

test('a plan that was waiting for such time starts once it is paid, or the old invoice is voided', async () => {
  for (const isPaidFirst of [false, true]) {
    const { therapist, invoice, payment } = await onYearly();
    const [waiting] = (await choose(therapist, monthly)).invoices;
    if (isPaidFirst) await pay(waiting);
    await admin.delete(`/payment/${payment.id}`);
    expect(statusesOf(await billingOf(therapist))[1]).toBe('open');
    await (isPaidFirst ? voidIt(invoice, 'Never paid') : pay(waiting));
    const billing = await billingOf(therapist);
    expect(billing).toMatchObject({ billingStatus: 'paid', invoices: [{ periodStart: today() }, { status: 'void' }] });
    expect(billing.subscription.renewsOn).toBe(addDays(billing.invoices[0].periodEnd, 1));
    expect(billing.subscription.renewsOn <= addDays(today(), 31)).toBe(true);
  }
});

test('a part payment becomes a credit, announced beforehand and taken back with its payment', async () => {
  const { therapist, invoice, payment } = await onYearly(1000);
  expect(await billingOf(therapist)).toMatchObject({
    credit: [],
    nextPlanStartsOn: today(),
    ifChanged: { voided: [invoice.number], credit: [{ amount: 1000, currency: 'EUR' }] },
  });
  const [next] = (await choose(therapist, monthly)).invoices;
  expect(next).toMatchObject({ periodStart: today(), amount: 2900, paidAmount: 1000, creditAmount: 1000 });
  expect((await pay(next)).amount).toBe(1900);
  expect(await billingOf(therapist)).toMatchObject({ billingStatus: 'paid', credit: [] });
  await admin.delete(`/payment/${payment.id}`);
  expect(await billingOf(therapist)).toMatchObject({
    billingStatus: 'unpaid',
    invoices: [
      { status: 'open', paidAmount: 1900, creditAmount: 0 },
      { status: 'void', amount: 29_000, paidAmount: 0 },
    ],
  });
});

test('a free year delays no paid plan', async () => {
  const free = await admin.create('/plan', { name: 'Free year', amount: 0, period: 'year' });
  const therapist = await server.signInAs('therapist');
  await choose(therapist, free);
  expect((await choose(therapist, monthly)).invoices[0].periodStart).toBe(today());
});

test('an ended period stays due after a cancellation, until an administrator voids it with a reason', async () => {
  const therapist = await server.signInAs('therapist');
  await server.asSystem((work) => subscribe(work, therapist.user.id, monthly.id, addDays(today(), -40)));
  await renewSubscriptions(server.app);
  const billing = await cancel(therapist);
  expect(statusesOf(billing)).toEqual(['void', 'open']);
  const debt = billing.invoices[1];
  expect((await voidIt(debt, 'Please', therapist)).status).toBe(403);
  expect((await voidIt(debt, ' ')).body.errors).toMatchObject([{ msg: 'REQUIRED', param: 'reason' }]);
  expect((await voidIt(debt, 'Goodwill')).response).toMatchObject({
    status: 'void',
    voidReason: 'Goodwill',
    amount: 2900,
  });
  expect((await voidIt(debt, 'Again')).body.message).toBe('INVOICE_ALREADY_VOID');
  await admin.delete(`/user/${therapist.user.id}`);
  expect((await admin.get(`/invoice/${debt.id}`)).response.voidReason).toBeNull();
});

test('a payment is not dated in the future', async () => {
  const { invoice } = await invoiced();
  const answer = await admin.post('/payment', { invoiceId: invoice.id, paidOn: addDays(today(), 2) });
  expect(answer.body.errors).toEqual([{ msg: 'PAID_IN_THE_FUTURE', param: 'paidOn' }]);
});

test('a blocked therapist gets no invoice, and none for that time afterwards', async () => {
  const { therapist, invoice } = await invoiced();
  const { id } = therapist.user;
  const setBlocked = (isBlocked) => server.asSystem((work) => updateOne(work, 'user', id, { isBlocked }));
  const invoices = () => invoicesOf(server.app.store, id);
  await pay(invoice);
  minutesPass(26 * 24 * 60);
  await renewSubscriptions(server.app);
  await setBlocked(true);
  minutesPass(100 * 24 * 60);
  await renewSubscriptions(server.app);
  expect(await invoices()).toMatchObject([{ status: 'void' }, { status: 'paid' }]);
  await setBlocked(false);
  expect(await invoices()).toMatchObject([
    { status: 'open', periodStart: today() },
    { status: 'void' },
    { status: 'paid' },
  ]);
});
