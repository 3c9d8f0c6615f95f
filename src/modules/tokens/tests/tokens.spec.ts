import { apiClient } from '../../../../tests/support/api';
import { button, expect, test, violations } from '../../../../tests/support/browser';

test('a token is made, shown once and revoked', async ({ page, open, server }) => {
  await open('/service-tokens/create');
  await page.getByRole('textbox', { name: 'Name' }).fill('Nightly import');
  await page.getByRole('combobox', { name: /profile/i }).fill('editor');
  await page.getByRole('option', { name: /editor/i }).click();
  await page.getByRole('textbox', { name: 'Expiry date' }).fill('01/01/2099');
  await page.getByRole('dialog').locator('[type=submit]').click();

  const dialog = page.getByRole('dialog', { name: 'The token for Nightly import' });
  const script = apiClient(server.url, await dialog.locator('code').textContent());
  expect((await script.get('/emotion')).status).toBe(200);
  expect(await violations(page)).toEqual([]);
  await button(dialog, 'Close').click();
  await button(page, 'OK').click();
  await expect(dialog).toBeHidden();

  await page
    .getByRole('row', { name: /Nightly import/ })
    .getByRole('button')
    .last()
    .click();
  await page.getByRole('menuitem', { name: 'Revoke' }).click();
  await button(page, 'OK').click();
  await expect(page.getByRole('cell', { name: 'Revoked' })).toBeVisible();
  expect((await script.get('/emotion')).status).toBe(401);
});
