import { expect, test, violations } from '../support/browser';

test('the API reference loads when opened, from our own origin, and fits a phone', async ({ page, open, server }) => {
  const [asked, complaints] = [[], []];
  page.on('request', (request) => asked.push(request.url()));
  page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && complaints.push(message.text()));
  await open('/');
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
  expect(asked.filter((url) => /openapi|ApiReference/.test(url))).toEqual([]);

  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto(`${server.url}/api-reference`);
  await page.getByLabel('Find a call').fill('createUser');
  const call = page.locator('.api-call').filter({ hasText: /POST \/api\/v1\/user / });
  await call.locator('summary').click();
  await expect(call).toContainText('Needs the permission user.create.');
  await expect(call).toContainText(/email string \(email\) · required/);
  await call.locator('summary', { hasText: /^response/ }).click();
  await expect(call).toContainText('createdAt');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  expect([asked.filter((url) => !url.startsWith(server.url)), complaints]).toEqual([[], []]);
  expect(await violations(page)).toEqual([]);
});
