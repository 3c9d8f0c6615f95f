import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { button, expect, test, toast, violations } from '../support/browser';

const choose = (dialog, text) =>
  dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'rows.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

async function exported(page, format) {
  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: format }).click(),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

test('a file is mended and matched in the preview, imported, and exported under a search', async ({ page, open }) => {
  await open('/body-sensation');
  await button(page, 'Import').click();
  const dialog = page.getByRole('dialog');
  await choose(dialog, `Title;Remarks\nWarm palms;Both\n${'x'.repeat(41)};`);
  await expect(dialog.getByRole('region', { name: 'Errors' }).getByRole('row').last()).toHaveText(
    /^3A: Titlex+Too long/,
  );
  await expect(button(dialog, 'Import')).toBeDisabled();
  expect(await violations(page)).toEqual([]);

  await choose(dialog, 'Title;Remarks\nWarm palms;Both\nCold toes;Left');
  await expect(dialog).toContainText('No errors. New: 2');
  await expect(dialog).toContainText('B: Remarks — No field has this name');
  await dialog.getByLabel('B: Remarks').selectOption('Description');
  await expect(dialog).not.toContainText('No field has this name');
  await button(dialog, 'Import').click();
  await expect(page.getByRole('row', { name: /Cold toes Left/ })).toBeVisible();
  await expect(button(page, 'Import')).toBeFocused();

  await page.getByRole('searchbox').fill('palms');
  await expect(page.getByText('Total: 1')).toBeVisible();
  const { name, text } = await exported(page, 'CSV');
  expect(name).toMatch(/^Body Sensation .*\.csv$/);
  expect(text).toMatch(/^\ufeffID,Title,.*\r\n\d+,Warm palms,Both,.*\r\n$/);
  await expect(toast(page)).toHaveText('Exported 1 row');
  expect((await exported(page, 'Excel')).text).toMatch(/^PK/);
});

test('a preview shows old beside new, and a long file is followed to its end', async ({ page, open, admin }) => {
  const { id, updatedAt } = await admin.create('/perception', { title: '0071', description: 'Agent' });
  await open('/perception');
  await button(page, 'Import').click();
  const dialog = page.getByRole('dialog');
  const fresh = Array.from({ length: 1100 }, (_, n) => `,,Sight ${n},`);
  await choose(dialog, ['id,updatedAt,title,description', ...fresh, `${id},${updatedAt},71,Agent`].join('\n'));
  const changes = dialog.getByRole('region', { name: 'What will change' });
  await expect(changes.getByRole('row').nth(1).getByRole('cell')).toHaveText(['Title', '0071', '71'], {
    timeout: 30_000,
  });
  await expect(changes.getByRole('deletion')).toHaveText('00');
  await expect(dialog).toContainText('“0071” would become “71”');
  await button(dialog, 'Show more').click();
  await expect(dialog).toContainText('Rows shown: 150 of 1,101');
  expect(await violations(page)).toEqual([]);

  // As while the server restarts.
  await page.route('**/api/v1/tasks/*', (route) => route.abort());
  await button(dialog, 'Import').click();
  await expect(dialog).toContainText('the import goes on');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await page.waitForRequest('**/api/v1/tasks/*');
  await page.unroute('**/api/v1/tasks/*');
  await expect(toast(page)).toContainText('Imported. New: 1,100, updated: 1', { timeout: 30_000 });
  await expect(page.getByText('Total: 1,101')).toBeVisible();
});

test('on a phone, a file that is not UTF-8 is read as chosen, and its errors are in view', async ({ page, open }) => {
  await open('/whatINeed');
  await button(page, 'Import').click();
  await page.setViewportSize({ width: 375, height: 1200 });
  const dialog = page.getByRole('dialog');
  await choose(dialog, iconv.encode(`Title;Description\nŁagodność;\n;${'Bez nazwy '.repeat(9)}`, 'windows-1250'));
  await expect(dialog.getByRole('alert')).toContainText('The file is not UTF-8 text');
  await expect(dialog.getByRole('radio').first()).toHaveAccessibleName(/^£agodnoœæ.*Windows-1252/);
  await dialog.getByRole('radio', { name: /^Łagodność.*Windows-1250/ }).check();
  await expect(dialog.getByRole('cell', { name: 'Łagodność' })).toBeVisible();
  const errors = dialog.getByRole('region', { name: 'Errors' });
  await expect(errors.getByRole('cell').last()).toContainText(/required/i);
  expect(await errors.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  expect(await violations(page)).toEqual([]);

  await page.evaluate(() => localStorage.setItem('locale', 'ru'));
  await page.reload();
  await button(page, 'Импорт').click();
  await choose(dialog, iconv.encode('Название\nРадость', 'windows-1251'));
  await expect(dialog.getByRole('radio').first()).toHaveAccessibleName(/^Название Радость Windows-1251/);
});

test('a backend without the calls is exported through its list, and offers no trash', async ({ page, open, admin }) => {
  for (const title of ['Paged one', 'Paged two']) await admin.create('/video', { title });
  await page.route(/\/api\/v1\/(exports|trash)/, (route) => route.fulfill({ status: 404, body: 'Not Found' }));
  await open('/videos');
  await expect(page.getByRole('link', { name: 'Paged one' })).toBeVisible();
  expect((await exported(page, 'CSV')).text).toMatch(/Paged two.*\r\n.*Paged one/);
  await button(page, 'Trash').click();
  await button(page.getByRole('dialog'), 'Close').click();
  await expect(button(page, 'Export')).toBeVisible();
  await expect(button(page, 'Trash')).toHaveCount(0);
});

test('an earlier value comes back from the history, and a deleted record from the trash', async ({
  page,
  open,
  admin,
}) => {
  const { id } = await admin.create('/perception', { title: 'Steady' });
  await admin.put(`/perception/${id}`, { title: 'Shaky' });
  await open('/perception');
  await button(page, 'More actions: Shaky').click();
  await page.getByRole('menuitem', { name: 'History' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('listitem').first()).toContainText(/Changed Haven Administrator.*Steady → Shaky/);
  expect(await violations(page)).toEqual([]);
  await button(dialog, 'Use the earlier value: Title').click();
  await expect(dialog.getByRole('listitem').first()).toContainText('Shaky → Steady');
  await button(dialog, 'Close').click();

  await admin.delete(`/perception/${id}`);
  const rival = await admin.create('/perception', { title: 'Steady' });
  await button(page, 'Trash').click();
  await button(dialog, 'Restore: Steady').click();
  await expect(dialog.getByRole('alert')).toContainText('Another record in Perception now has “Steady”');
  expect(await violations(page)).toEqual([]);
  await admin.put(`/perception/${rival.id}`, { title: 'Rival' });
  await button(dialog, 'Restore: Steady').click();
  await expect(toast(page)).toHaveText('Restored: Steady');
  expect((await admin.get(`/perception/${id}`)).response.title).toBe('Steady');
});
