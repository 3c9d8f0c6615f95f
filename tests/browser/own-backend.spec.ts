import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { ADMIN } from '../support/api';
import { button, expect, signInByForm, test as base, toast } from '../support/browser';
import { nginx } from '../support/nginx';
import { hostConsole, startOwnBackend } from '../support/own-backend';

const TITLES = Array.from({ length: 30 }, (_, n) => `Mood ${n + 1}`);

const test = base.extend({
  path: '',
  async site({ page, path }, use) {
    const backend = await startOwnBackend(TITLES);
    const host = await hostConsole({ adminEndpoint: backend.url, passwords: 'plain' }, path);
    await page.goto(`${host.url}/emotions`);
    await use({ ...host, backend });
    await Promise.all([host.stop(), backend.stop()]);
  },
});

test.skip(!nginx, 'nginx is not installed');

const title = (page) => page.getByRole('textbox', { name: 'Title' });

test('the console alone signs in to another backend, and lists, creates, edits, deletes and exports', async ({
  page,
  site,
}) => {
  const stored = () => [...site.backend.emotions.values()].map((row) => row.title);
  await signInByForm(page, { ...ADMIN, password: 'Wrong-horse-7' });
  await expect(page.getByText('Invalid email or password.')).toBeVisible();
  await signInByForm(page, ADMIN);
  await expect(page.getByText('Total: 30')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Mood/ })).toHaveCount(25);

  await button(page, 'Create').click();
  await title(page).fill('Радость');
  await button(page, 'Save').click();
  await button(page, 'Edit: Радость').click();
  await title(page).fill('=Покой');
  await button(page, 'Save').click();
  await button(page, 'Delete: Mood 30').click();
  await button(page, 'OK').click();
  await expect(toast(page)).toHaveText('Deleted: Mood 30');
  expect(stored()).toEqual([...TITLES.slice(0, -1), '=Покой']);

  const downloading = page.waitForEvent('download');
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: /^CSV/ }).click();
  const data = parse(readFileSync(await (await downloading).path(), 'utf8'), {
    bom: true,
    columns: true,
  });
  expect(data.map((row) => row.Title).sort()).toEqual([...TITLES.slice(0, -1), "'=Покой"].sort());
});

test('a tab reloads after an upgrade, but not over what is being typed', async ({ page, site }) => {
  await signInByForm(page, ADMIN);
  await button(page, 'Create').click();
  await title(page).fill('Unsaved');

  const index = readFileSync(join(site.root, 'index.html'), 'utf8');
  const [, entry] = /type="module"[^>]* src="(.+?)"/.exec(index);
  writeFileSync(join(site.root, 'assets/next.js'), `import '${entry}';`);
  writeFileSync(join(site.root, 'index.html'), index.replace(entry, '/assets/next.js'));
  await Promise.all([page.waitForResponse('**/index.html'), page.evaluate(() => dispatchEvent(new Event('focus')))]);

  await title(page).pressSequentially(' so far');
  await expect(title(page)).toHaveValue('Unsaved so far');
  await Promise.all([page.waitForRequest('**/assets/next.js'), button(page, 'Save').click()]);
  await expect(page.getByRole('link', { name: 'Unsaved so far' })).toBeVisible();
});

test.describe('below a path', () => {
  test.use({ path: '/admin' });

  test('the same build signs in and opens a deep address', async ({ page, site }) => {
    await expect(page).toHaveURL(`${site.url}/login`);
    await signInByForm(page, ADMIN);
    await page.getByRole('link', { name: 'Mood 30' }).click();
    await expect(page).toHaveURL(new RegExp(`^${site.url}/emotions/.`));
    await page.reload();
    await expect(title(page)).toHaveValue('Mood 30');
    await page.goto(site.url);
    await expect(page.getByRole('navigation').getByRole('link', { name: 'Emotions' })).toHaveAttribute(
      'href',
      '/admin/emotions',
    );
  });
});
