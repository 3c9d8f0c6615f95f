import { ADMIN, signIn } from '../../../../tests/support/api';
import { button, expect, openAs, test, toast, violations } from '../../../../tests/support/browser';
import { addAccount } from '../../../../tests/support/people';

const menuEntry = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true });

test('a therapist goes from unpaid to paid', async ({ page, browser, launch }) => {
  const server = await launch({ SIGN_IN_ROLES: '2,3' });
  const admin = await signIn(server.url, ADMIN);
  const office = await browser.newPage();
  await openAs(office, server, admin, '/plans/create');
  await office.getByRole('textbox', { name: 'Name' }).fill('Solo');
  await office.getByRole('textbox', { name: 'Price' }).fill('19.99');
  await office.getByRole('textbox', { name: 'Currency' }).fill('JPY');
  await expect(office.getByText('Enter an amount such as 1250')).toBeVisible();
  await office.getByRole('textbox', { name: 'Currency' }).fill('EUR');
  await button(office, 'Save').click();
  await expect(office.getByRole('cell', { name: '€19.99' })).toBeVisible();
  await menuEntry(office, 'Dashboard').waitFor();
  await expect(menuEntry(office, 'Billing')).toBeHidden();

  await openAs(page, server, await addAccount(server, admin, { roleId: 3 }), '/');
  await menuEntry(page, 'Billing').click();
  await expect(page.getByText('Unpaid', { exact: true })).toBeVisible();
  await button(page, 'Choose this plan').click();
  await button(page, 'OK').click();
  await expect(page.getByRole('row', { name: /INV-\d{4}-00001 €19.99 Awaiting payment/ })).toBeVisible();
  expect(await violations(page)).toEqual([]);

  await menuEntry(office, 'Dashboard').click();
  await office.getByRole('link', { name: '1 Awaiting payment' }).click();
  await office.getByRole('link', { name: /^INV-/ }).click();
  await office.getByRole('link', { name: 'Record a payment' }).click();
  await office.getByRole('textbox', { name: 'Amount' }).fill('19,99');
  await button(office, 'Save').click();
  await expect(toast(office)).toContainText('Created');
  await office.close();

  await expect(page.getByRole('status').filter({ hasText: /^Paid$/ })).toBeVisible();
  await button(page, 'Notifications, unread: 2').click();
  await page.getByRole('button', { name: /has been paid/ }).click();
  await expect(button(page, 'Notifications, unread: 1')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Amount due €0.00' })).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { name: /^Invoice INV-/ })).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('Billing follows the books, and shows a credit before a change of plan', async ({ page, browser, launch }) => {
  const server = await launch({ SIGN_IN_ROLES: '2,3' });
  const admin = await signIn(server.url, ADMIN);
  const therapist = await addAccount(server, admin, { roleId: 3 });
  const yearly = await admin.create('/plan', { name: 'Yearly', amount: 19_950, period: 'year' });
  const [first] = (await therapist.put('/billing/subscription', { planId: yearly.id })).response.invoices;
  const payment = await admin.create('/payment', { invoiceId: first.id });
  const status = (text) => page.getByRole('status').getByText(text, { exact: true });
  await openAs(page, server, therapist, '/billing');
  await expect(status('Paid')).toBeVisible();
  await admin.delete(`/payment/${payment.id}`);
  await expect(status('Unpaid')).toBeVisible();

  await admin.create('/payment', { invoiceId: first.id, amount: 1000 });
  await admin.create('/plan', { name: 'Monthly', amount: 2900 });
  await button(page, 'Choose this plan').click();
  await expect(page.getByRole('dialog')).toContainText(`Will be voided: ${first.number}. Your credit of $10.00`);
  await expect(page.getByRole('dialog')).toContainText('To pay for the first period: $19.00');
  await button(page, 'OK').dblclick();
  await expect(page.getByRole('row', { name: /^INV-/ })).toHaveText([/Awaiting payment/, /Void/]);

  const [{ number }] = (await therapist.get('/billing')).response.invoices;
  const office = await browser.newPage();
  await openAs(office, server, admin, '/payments/create');
  await office.getByRole('dialog').getByRole('combobox', { name: 'Invoice' }).click();
  await expect(office.getByRole('option')).toHaveText([new RegExp(number)]);
  await office.goto(`${server.url}/invoices`);
  await button(office, `More actions: ${number}`).click();
  await office.getByRole('menuitem', { name: 'Void the invoice' }).click();
  await office.getByLabel('Reason for voiding').fill('Wrong plan');
  await button(office, 'Void the invoice').click();
  await expect(toast(office)).toContainText(`Invoice ${number} is void`);
  await office.close();
  await expect(page.getByText('Your credit of $10.00')).toBeVisible();
});

test('a price is money in a conflict, in the history and in a bulk edit', async ({ page, open, admin }) => {
  const yen = await admin.create('/plan', { name: 'Priced in yen', amount: 500, currency: 'JPY' });
  const euro = await admin.create('/plan', { name: 'Priced in euros', amount: 1999, currency: 'EUR' });
  const [dialog, price] = [page.getByRole('dialog'), page.getByRole('textbox', { name: 'Price' })];
  await open(`/plans/edit/${euro.id}?q=Priced`);
  await price.fill('21.50');
  await admin.put(`/plan/${euro.id}`, { amount: 2500 });
  await button(page, 'Save').click();
  await expect(dialog.getByRole('cell')).toHaveText([/^€25.00/, /^€21.50/]);
  await button(page, 'Use theirs').click();
  await button(page, 'Abort').click();
  await button(page, 'More actions: Priced in euros').click();
  await page.getByRole('menuitem', { name: 'History' }).click();
  await expect(dialog).toContainText('€19.99 → €25.00');
  await button(page, 'Close').click();

  async function setPrice(name) {
    await page.getByRole('checkbox', { name: `Select: ${name}` }).check();
    await button(page.getByRole('group', { name: 'Selection' }), 'Edit').click();
    await page.getByRole('combobox', { name: 'Field to change' }).click();
    await page.getByRole('option', { name: 'Price' }).click();
    await price.fill('900');
    await button(page, 'Save').click();
  }
  await setPrice(yen.name);
  await button(page, 'Close').click();
  expect((await admin.get(`/plan/${yen.id}`)).response.amount).toBe(900);
  await page.getByRole('checkbox', { name: `Select: ${euro.name}` }).check();
  await setPrice(yen.name);
  await expect(price).toHaveAccessibleDescription('A price needs one currency');
  for (const { id } of [yen, euro]) await admin.delete(`/plan/${id}`);
});
