import { ADMIN, form, signIn } from '../support/api';
import { button, expect, openAs, test, toast, violations } from '../support/browser';
import { picture } from '../support/media';

const titles = (page) => page.locator('tbody .opens');

test("others' changes arrive by themselves, but never move the row under the pointer", async ({
  page,
  open,
  admin,
}) => {
  const { id } = await admin.create('/withwhomorwhat', { title: 'Family' });
  const connected = page.waitForResponse('**/socket-token');
  await open('/withwhomorwhat');
  await connected;
  await expect(titles(page)).toHaveText(['Family']);
  // The first change proves that the socket is open.
  await expect(async () => {
    await admin.put(`/withwhomorwhat/${id}`, { description: `Checked ${Date.now()}` });
    await expect(page.getByRole('cell', { name: /^Checked/ })).toBeVisible({ timeout: 3000 });
  }).toPass();

  await titles(page).hover();
  await admin.put(`/withwhomorwhat/${id}`, { title: 'Close family' });
  await admin.create('/withwhomorwhat', { title: 'Friends' });
  await expect(page.getByText('Total: 2')).toBeVisible();
  await expect(titles(page)).toHaveText(['Close family']);
  await page.mouse.move(0, 0);
  await expect(titles(page)).toHaveText(['Friends', 'Close family']);

  await button(page, 'Delete: Friends').click();
  await button(page, 'OK').click();
  await titles(page).first().hover();
  await expect(titles(page)).toHaveText(['Close family']);
});

test('columns, views and tiles are kept for the account; Ctrl+K finds a record; a row is duplicated', async ({
  page,
  launch,
}) => {
  const server = await launch();
  const admin = await signIn(server.url, ADMIN);
  const lake = await admin.create('/gallery', form({ title: 'Озеро', description: 'Still', image: await picture() }));
  await admin.create('/gallery', { title: 'Hills' });
  await openAs(page, server, admin, '/gallery');

  await button(page, 'Columns').focus();
  await page.keyboard.press('Enter');
  await page.getByRole('checkbox', { name: 'Created by' }).uncheck();
  await button(page, 'Move up: Description').click();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Columns')).toBeFocused();

  await page.getByRole('searchbox').fill('озе');
  await expect(titles(page)).toHaveText(['Озеро']);
  await button(page, 'Saved views').click();
  await page.getByLabel('Name of the view').fill('Water');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await admin.get('/preferences')).response.gallery.views?.length).toBe(1);

  await openAs(page, server, await signIn(server.url, ADMIN), '/gallery');
  await expect(page.getByRole('columnheader')).toHaveText([
    '',
    'Image',
    'Description',
    'Title',
    'Publication',
    'Created',
    'Actions',
  ]);
  await button(page, 'Saved views').click();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('link', { name: 'Water' }).click();
  await expect(titles(page)).toHaveText(['Озеро']);

  await button(page, 'Show as tiles').click();
  await button(page, 'More actions: Озеро').click();
  await page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await button(page, 'Save').click();
  await expect(page.locator('.tile img')).toHaveCount(2);
  expect(await violations(page)).toEqual([]);
  const [copy] = (await admin.get('/gallery')).response.rows;
  expect(copy).toMatchObject({ title: 'Озеро', description: 'Still', imageInfo: { sha256: lake.imageInfo.sha256 } });

  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Jump to' }).fill('hill');
  await expect(page.getByRole('option').first()).toHaveText('Hills Picture');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Edit: Hills' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Jump to' }).fill('body s');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/body-sensation$/);
});

test('bulk edit and delete say what was refused, and why', async ({ page, open, admin }) => {
  const [used] = [
    await admin.create('/emotion', { title: 'Bulk used' }),
    await admin.create('/emotion', { title: 'Bulk free' }),
  ];
  await admin.create('/second-emotion', { title: 'Holds it', emotionId: used.id });
  await open(`/emotions?filter=${encodeURIComponent('{"q":"bulk"}')}`);
  const selection = page.getByRole('group', { name: 'Selection' });

  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await expect(selection).toContainText('2 records selected');
  await button(selection, 'Edit').click();
  await page.getByRole('textbox', { name: 'Description' }).fill('Both of them');
  expect(await violations(page)).toEqual([]);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('Done: 2 of 2.');
  await button(page, 'Close').click();
  await expect(page.getByRole('cell', { name: 'Both of them' })).toHaveCount(2);

  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await button(selection, 'Delete').click();
  await button(page, 'OK').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(
    'Bulk used: This cannot be deleted while it is used by: Feelings (1)',
  );
  await button(page, 'Close').click();
  await expect(titles(page)).toHaveText(['Bulk used']);
  await expect(selection).toContainText('1 record selected');

  await button(page, 'More actions: Bulk used').click();
  await page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Created: Bulk used (copy)');
});
