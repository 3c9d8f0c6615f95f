import { TASKS_CHANGED } from '../../src/engine/contract/socket';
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

test('an outcome that the dialog has told is not told again, however late the page hears of the task', async ({
  page,
  open,
  admin,
}) => {
  const lines = Array.from({ length: 30 }, (_, n) => `Once ${n}`);
  await admin.create('/emotion/import', form({ file: new File([['Title', ...lines].join('\n')], 'rows.csv') }));
  const sockets = [];
  await page.routeWebSocket(/socket/, (socket) => sockets.push(socket));
  await open(`/emotions?filter=${encodeURIComponent('{"q":"once"}')}`);
  await expect.poll(() => sockets.length).toBe(1);
  const started = page.waitForResponse('**/api/v1/bulk/emotion');
  const selection = page.getByRole('group', { name: 'Selection' });
  await page.locator('tbody').getByRole('checkbox').first().check();
  await button(selection, 'Select all 30 matching').click();
  await button(selection, 'Edit').click();
  await page.getByRole('textbox', { name: 'Description', exact: true }).fill('Told once');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('Done: 30 of 30.');
  await button(page, 'Close').click();

  const answer = await (await started).json();
  const loaded = page.waitForResponse(/TaskPanel/);
  await page.route('**/api/v1/tasks', (route) => route.fulfill({ json: { ...answer, response: [answer.response] } }));
  sockets[0].send(JSON.stringify({ type: TASKS_CHANGED, data: { id: answer.response.id } }));
  await loaded;
  await page.waitForTimeout(1000);
  await expect(page.getByRole('region', { name: 'Changing: Emotions' })).toHaveCount(0);
});
