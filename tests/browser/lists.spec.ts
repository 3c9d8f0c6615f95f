import { form } from '../support/api';
import { button, expect, openDemo, test, toast } from '../support/browser';
import { picture } from '../support/media';

const searching = (path, q, more = '') => `${path}?filter=${encodeURIComponent(JSON.stringify({ q }))}${more}`;

test('two tabs keep both their views and columns, and a view that failed to save is not listed', async ({
  page,
  context,
  open,
  admin,
}) => {
  await admin.create('/perception', { title: 'Two tabs' });
  await open('/perception');
  const other = await context.newPage();
  // Without its socket, this tab stays stale.
  await other.route('**/socket-token', (route) => route.abort());
  await other.goto(page.url());
  await expect(button(other, 'Columns')).toBeVisible();
  async function saveView(tab, name) {
    await button(tab, 'Saved views').click();
    await tab.getByLabel('Name of the view').fill(name);
    await tab.keyboard.press('Enter');
  }
  for (const [tab, name, column] of [
    [page, 'Mine', 'Created by'],
    [other, 'Theirs', 'Description'],
  ]) {
    await button(tab, 'Columns').click();
    await tab.getByRole('checkbox', { name: column, exact: true }).uncheck();
    await button(tab, 'Close').click();
    await saveView(tab, name);
    await expect(tab.getByRole('link', { name })).toBeVisible();
  }
  for (const tab of [page, other]) {
    await expect(tab.getByRole('dialog').getByRole('link')).toHaveText(['Mine', 'Theirs']);
    await button(tab, 'Close').click();
    await expect(tab.getByRole('columnheader')).toHaveText(['', 'Image', 'Title', 'Publication', 'Created', 'Actions']);
  }

  await page.route('**/changes', (route) => route.abort());
  await saveView(page, 'Lost');
  await expect(toast(page)).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText(['Mine', 'Theirs']);
  await expect(page.getByLabel('Name of the view')).toHaveValue('Lost');
  await admin.put('/preferences/perception', { columns: [], views: [] });
});

test('a bulk edit is retried on the new version, a deleted row leaves the selection, and Restore acts once', async ({
  page,
  open,
  admin,
}) => {
  const rows = [];
  for (const title of ['Retry A', 'Retry B', 'Retry C']) rows.push(await admin.create('/gallery', { title }));
  await open(searching('/gallery', 'retry', '&perPage=2'));
  const selection = page.getByRole('group', { name: 'Selection' });
  async function edit(meanwhile) {
    await button(selection, 'Edit').click();
    await page.getByRole('combobox', { name: 'Field to change' }).click();
    await page.getByRole('option', { name: 'Description', exact: true }).click();
    await page.getByRole('textbox', { name: 'Description' }).fill('Ours');
    await meanwhile?.();
    await button(page, 'Save').click();
  }
  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await button(page, 'Delete: Retry C').click();
  await button(page, 'OK').click();
  await expect(selection).toContainText('1 record selected');

  await page.getByRole('button', { name: 'Title' }).click();
  await edit(() => admin.put(`/gallery/${rows[1].id}`, { description: 'Theirs' }));
  await expect(page.getByRole('dialog')).toContainText('Done: 0 of 1. Refused: 1.');
  await button(page, 'Close').click();
  await edit();
  await expect(page.getByRole('dialog')).toContainText('Done: 1 of 1.');
  await button(page, 'Close').click();

  const restores = [];
  page.on('request', (request) => request.url().endsWith('/restore') && restores.push(request));
  await admin.delete(`/gallery/${rows[0].id}`);
  await button(page, 'Trash').click();
  await button(page, 'Restore: Retry A').dblclick({ delay: 100 });
  await expect(button(page, 'Restore: Retry A')).toBeHidden();
  await expect(button(page, 'Restore: Retry C')).toBeVisible();
  expect(restores).toHaveLength(1);
});

test('on a phone the selection and a toast hide nothing; a thumbnail opens; open details follow; focus outlasts a change of language', async ({
  page,
  open,
  admin,
}) => {
  const shore = await admin.create('/gallery', form({ title: 'Phone shore', image: await picture() }));
  for (let number = 0; number < 10; number++) await admin.create('/gallery', { title: `Phone ${number}` });
  await page.setViewportSize({ width: 375, height: 667 });
  await open(searching('/gallery', 'phone', '&perPage=10'));
  await page.getByRole('checkbox', { name: 'Select: Phone 9' }).check();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const [pager, bar] = [page.locator('.pager'), page.getByRole('group', { name: 'Selection' })];
  const { y, height } = await pager.boundingBox();
  expect((await bar.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  await button(page, 'Next page').click();

  await page.getByRole('button', { name: /^Show the picture/ }).click();
  await expect(page.getByRole('dialog').getByRole('img')).not.toHaveAttribute('src', /thumbnail/);
  await button(page, 'Close').click();

  await open(`/gallery/${shore.id}`);
  // The socket may open after the first change.
  await expect(async () => {
    await admin.put(`/gallery/${shore.id}`, { description: `Followed ${Date.now()}` });
    await expect(page.getByRole('dialog')).toContainText('Followed', { timeout: 2000 });
  }).toPass();
  await admin.delete(`/gallery/${shore.id}`);
  await expect(page.getByRole('dialog')).not.toContainText('Followed');
  await button(page, 'Close').click();

  await button(page, 'Trash').click();
  await button(page, 'Restore: Phone shore').click();
  const notice = await toast(page).boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual((await page.locator('.MuiDialogContent-root').boundingBox()).y);
  await button(page, 'Close').click();

  await button(page, 'Language').click();
  await page.getByRole('menuitem', { name: 'Русский' }).click();
  await button(page, 'OK').click();
  await expect(button(page, 'Язык')).toBeFocused();
});

test('the dashboard reads no row, and a delete says what goes along', async ({ page, demo }) => {
  const asked = [];
  page.on('request', (request) => asked.push(`${request.method()} ${request.url().replace(demo.url, '')}`));
  await openDemo(page, demo, 'administrator', '/');
  await expect(page.getByRole('main').getByRole('link', { name: /^\d+ Journal Entries$/i })).toBeVisible();
  expect(asked.filter((call) => /v1\/(journal-entries|comments)\?/.test(call) && !call.includes('size=0'))).toEqual([]);

  await page.goto(`${demo.url}/submodule?sort=id&order=ASC`);
  await page
    .getByRole('button', { name: /^Delete:/ })
    .first()
    .click();
  await expect(page.getByRole('dialog')).toContainText(
    /Deleted too: .*Versions \(\d+\).*lose their link: Clients \(\d+\)/is,
  );
});

test('a backend that can only replace a preference keeps columns all the same', async ({ page, open, admin }) => {
  await page.route('**/preferences/*/changes', (route) => route.fulfill({ status: 404 }));
  await open('/whatineed');
  await button(page, 'Columns').click();
  await admin.put('/preferences/whatINeed', { views: [{ name: 'Theirs', query: 'q=a' }] });
  await page.getByRole('checkbox', { name: 'Description', exact: true }).uncheck();
  await expect
    .poll(async () => (await admin.get('/preferences')).response.whatINeed)
    .toMatchObject({ views: [{ name: 'Theirs' }], columns: expect.not.arrayContaining(['description']) });
  await admin.put('/preferences/whatINeed', { columns: [], views: [] });
});
