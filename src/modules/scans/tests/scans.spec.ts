import { readFileSync } from 'node:fs';
import { button, expect, openDemo, test, toast, violations } from '../../../../tests/support/browser';

test('an auditor copies a hash and downloads a report of what a search found', async ({ page, context, demo }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openDemo(page, demo, 'auditor', '/ml-scans');
  const row = page.getByRole('row', { name: 'invoice_0418' });
  await expect(row).toContainText('MaliciousTrojan.Dropper.GenMalicious (99.87%)');
  await row.getByRole('link').click();
  await button(page, 'Copy: SHA1').click();
  await button(page, 'Close').click();
  await expect(toast(page)).toHaveText('Copied to the clipboard');
  const hash = await page.evaluate(() => navigator.clipboard.readText());
  expect(hash).toMatch(/^[\da-f]{40}$/);
  await page.getByRole('searchbox').fill(hash);
  await expect(page.getByText('Total: 1', { exact: true })).toBeVisible();

  await button(page, 'Generate report').click();
  const link = page.getByRole('link', { name: 'Report created, download it' });
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  const lines = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\n');
  expect(lines).toEqual([expect.stringContaining('SHA256'), expect.stringContaining(hash)]);
  expect(await violations(page)).toEqual([]);
});

test('scans are filtered by what they show, and one report is made', async ({ page, demo }) => {
  const asked = [];
  page.on('request', (request) => asked.push(`${request.method()} ${request.url().replace(demo.url, '')}`));
  await openDemo(page, demo, 'administrator', '/ml-scan');
  const company = (await page.locator('tbody tr').first().locator('td').nth(5).innerText()).trim();
  await button(page, 'Filters').click();
  await page.getByLabel('Company').fill(company.slice(0, 4));
  await expect(page).toHaveURL(/companyName_contains/);
  await expect(page.getByRole('cell', { name: company }).first()).toBeVisible();
  await button(page, 'Clear').click();
  await page.getByLabel('ML score (%) from').fill('90');
  await expect
    .poll(async () => {
      const scores = (await page.locator('tbody').innerText()).match(/[\d.]+(?=%)/g) ?? [];
      return scores.length > 0 && scores.every((score) => Number(score) >= 90);
    })
    .toBe(true);

  await button(page, 'Generate report').dblclick({ delay: 150 });
  await expect(page.getByRole('link', { name: 'Report created, download it' })).toBeVisible({ timeout: 30_000 });
  expect(asked.filter((call) => call === 'POST /api/v1/report')).toHaveLength(1);
});
