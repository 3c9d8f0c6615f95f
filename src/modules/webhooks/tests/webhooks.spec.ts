import { ADMIN, signIn } from '../../../../tests/support/api';
import { button, expect, openAs, test, toast, violations } from '../../../../tests/support/browser';
import { startReceiver } from '../../../../tests/support/receiver';

test('a webhook is made, tested, found from the dashboard when it fails, and sent again', async ({ page, launch }) => {
  const [server, receiver] = [await launch({ WEBHOOK_ALLOWED_HOSTS: '127.0.0.1' }), await startReceiver()];
  await openAs(page, server, await signIn(server.url, ADMIN), '/webhooks/create');
  await page.getByLabel('URL').fill(receiver.url);
  await page.getByRole('combobox', { name: 'Events' }).fill('user.create');
  await page.getByRole('option', { name: '(user.create)' }).click();
  await page.getByRole('dialog').locator('[type=submit]').click();
  const secret = await page.getByText(/^whsec_/).innerText();
  await button(page, 'I have copied it').click();

  const choose = async (name) => {
    await page
      .locator('tbody tr')
      .first()
      .getByRole('button', { name: /^More actions/ })
      .click();
    await page.getByRole('menuitem', { name }).click();
  };
  receiver.status = 503;
  await choose('Send a test message');
  await expect(toast(page).last()).toContainText('The receiver answered HTTP 503');
  await page.goto(server.url);
  await page.getByRole('link', { name: 'Webhooks that are failing: 1' }).click();
  await expect(page.locator('tbody tr')).toContainText('HTTP 503');
  expect(await violations(page)).toEqual([]);

  receiver.status = 200;
  await page.goto(`${server.url}/webhooks/1/deliveries`);
  await choose('Send again');
  await expect(page.locator('tbody tr').first()).toContainText('Delivered');
  expect(receiver.verified(secret).map(({ type }) => type)).toEqual(['webhook.test', 'webhook.test']);
  receiver.close();
});
