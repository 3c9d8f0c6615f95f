import { button, expect, test, toast, violations } from '../support/browser';
import { form } from '../support/api';

test('an action on all matching rows takes in every page, and says what it left', async ({ page, open, admin }) => {
  const lines = Array.from({ length: 60 }, (_, n) => `Batchy ${n}`);
  await admin.create('/emotion/import', form({ file: new File([['Title', ...lines].join('\n')], 'rows.csv') }));
  const other = await admin.create('/emotion', { title: 'Not among them' });
  const [used] = (await admin.get('/emotion?q=batchy&sort=id&order=ASC')).response.rows;
  await admin.create('/second-emotion', { title: 'Holds a batchy one', emotionId: used.id });
  await open(`/emotions?filter=${encodeURIComponent('{"q":"batchy"}')}`);
  const selection = page.getByRole('group', { name: 'Selection' });
  const dialog = page.getByRole('dialog');
  const rowBoxes = page.locator('tbody').getByRole('checkbox');
  async function selectAll(count) {
    await rowBoxes.first().check();
    await button(selection, `Select all ${count} matching`).click();
    await expect(selection).toContainText(`All ${count} matching records selected`);
  }

  await selectAll(60);
  await page.getByRole('button', { name: /next page/i }).click();
  await expect(page).toHaveURL(/page=2/);
  await expect(rowBoxes.last()).toBeChecked();
  await expect(selection).toContainText('All 60');
  await rowBoxes.last().uncheck();
  await expect(selection).toContainText(/^\d+ records selected/);

  await selectAll(60);
  await button(selection, 'Edit').click();
  await page.getByRole('textbox', { name: 'Description', exact: true }).fill('All of them');
  await button(page, 'Save').click();
  await expect(dialog).toContainText('Done: 60 of 60.');
  await button(page, 'Close').click();
  expect((await admin.get('/emotion?description_contains=All of them')).response.count).toBe(60);

  await selectAll(60);
  await button(selection, 'Delete').click();
  await expect(dialog).toContainText('Used by: Feelings (1)');
  await admin.create('/emotion', { title: 'Batchy and late' });
  await button(page, 'OK').click();
  await expect(toast(page)).toContainText('now 61, so nothing was changed');
  await expect(selection).toContainText('All 61');
  await button(selection, 'Delete').click();
  await button(page, 'OK').click();
  await expect(dialog).toContainText('Done: 60 of 61. Refused: 1.');
  await expect(dialog.getByRole('listitem')).toHaveText(/^Batchy 0: This cannot be deleted while it is used/);
  expect(await violations(page)).toEqual([]);
  await button(page, 'Close').click();
  await expect(selection).toContainText('1 record selected');
  expect((await admin.get(`/emotion/${other.id}`)).response.description).toBeNull();
});
