import { freePort } from '../../../../scripts/free-port';
import { ADMIN, signIn } from '../../../../tests/support/api';
import { button, expect, openAs, test, toast, violations } from '../../../../tests/support/browser';

test('an administrator is led from the dashboard to the mail that is stuck', async ({ page, launch }) => {
  const server = await launch({ SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });
  const admin = await signIn(server.url, ADMIN);
  await admin.create('/invitation', { email: 'waiting@example.org' });
  await expect.poll(async () => (await admin.get('/undelivered-messages')).response.count).toBe(1);
  await openAs(page, server, admin, '/');
  await page.getByRole('link', { name: 'Messages that could not be delivered: 1' }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toContainText(/waiting@example.org Stuck.*Cause: SMTP/);
  await button(page, 'Try again now').click();
  await expect(toast(page)).toContainText('tried again');
  expect(await violations(page)).toEqual([]);
});
