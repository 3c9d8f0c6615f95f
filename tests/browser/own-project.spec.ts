/** The manual's own code, in a project that is made from the packed package, outside the checkout. */
import { execFile } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { derivePassword } from '../../src/engine/contract/password';
import { ADMIN, signIn } from '../support/api';
import { button, expect, openAs, test, toast } from '../support/browser';
import { scratchFolder } from '../support/environment';
import { installPackage } from '../support/package';
import { startProcess } from '../support/process';

const folder = scratchFolder();
const cli = join(folder, 'node_modules/haven-console/bin/haven-console.js');
let server;

const run = (args, settings = {}) =>
  promisify(execFile)(process.execPath, [cli, ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, ...settings },
  }).catch(({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)));

function follow(page) {
  for (const [, file, text] of readFileSync(page, 'utf8').matchAll(/```\w+ file=(\S+)\n(.*?)```/gs)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
}

test.beforeAll(async () => {
  test.setTimeout(600_000);
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  // With the tools listed and in place, `init` has nothing to download.
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ devDependencies }));
  installPackage(folder, Object.keys({ ...dependencies, ...devDependencies }));
  await run(['init']);
  for (const page of ['tutorial', 'react-admin', 'modules', 'server', 'console']) follow(`docs/${page}.md`);
  // The start itself catches up with the new files, as it does after an upgrade.
  // An empty setting is unset, so the limit on requests is on, as for a newcomer.
  server = await startProcess({ RATE_LIMIT: '' }, { cli, cwd: folder });
});

test.afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

test("the tutorial's project compiles, passes its tests, and has none of Haven's tables", async () => {
  test.setTimeout(300_000);
  expect((await run(['test'])).stdout).toMatch(/2 passed/);
  const tables = readFileSync(join(folder, 'src/generated/tables.ts'), 'utf8');
  expect(tables).toMatch(/\bbook:/);
  expect(tables).not.toMatch(/emotion|journal|therapist|client|license|invoice/i);
});

test("stock fields, inputs, buttons and views work beside a project's own action and rule", async ({ page }) => {
  const admin = await signIn(server.url, ADMIN);
  const fiction = await admin.create('/shelf', { name: 'Fiction' });
  const spare = await admin.create('/shelf', { name: 'Spare' });
  await openAs(page, server, admin, '/books');
  await expect(page).toHaveTitle('Books · Library Console');
  await button(page, 'Opening hours').click();
  await expect(toast(page)).toContainText('Open from 9 to 5');

  await button(page, 'Create').click();
  const form = page.getByRole('dialog');
  await form.getByLabel('Title').fill('Emma');
  await form.getByRole('combobox', { name: 'Shelf' }).fill('Fic');
  await page.getByRole('option', { name: 'Fiction' }).click();
  await form.getByLabel('Due on').fill('2030-01-05');
  await form.locator('.ProseMirror').fill('Handsome, clever and rich');
  await button(form, 'Save').click();
  await expect(form).toBeHidden();
  const stored = async () => (await admin.get('/book')).response.rows[0];
  expect(await stored()).toMatchObject({
    shelfId: fiction.id,
    dueOn: '2030-01-05',
    review: '<p>Handsome, clever and rich</p>',
  });

  await page.getByRole('link', { name: 'Emma' }).click();
  await expect(form.getByRole('combobox', { name: 'Shelf' })).toHaveValue('Fiction');
  await expect(form.getByLabel('Due on')).toHaveValue('2030-01-05');
  await expect(form.locator('.ProseMirror')).toHaveText('Handsome, clever and rich');
  await page.keyboard.press('Escape');
  await expect(form).toBeHidden();

  await page.getByRole('button', { name: /^Delete.*Emma/ }).click();
  await button(page, 'OK').click();
  await expect(toast(page)).toContainText('This book is lent');
  await page.getByRole('button', { name: /^More.*Emma/ }).click();
  await page.getByRole('menuitem', { name: 'Return' }).click();
  await expect.poll(async () => (await stored()).dueOn).toBeNull();

  await page.getByRole('link', { name: 'Fiction' }).click();
  await expect(page).toHaveURL(`${server.url}/shelves/edit/${fiction.id}`);
  await page.getByLabel('Name').fill('Novels');
  await button(page, 'Save').click();
  await expect(page).toHaveURL(`${server.url}/shelves`);
  await button(toast(page), 'Dismiss').click();
  await expect.poll(async () => (await admin.get(`/shelf/${fiction.id}`)).response.name).toBe('Novels');

  const row = (name) => page.getByRole('row').filter({ hasText: name });
  await expect(row('Spare').getByRole('link', { name: 'Edit' })).toHaveAttribute('href', `/shelves/edit/${spare.id}`);
  await button(row('Spare'), 'Delete').click();
  await button(toast(page), 'Undo').click();
  await expect(row('Spare')).toBeVisible();
  await button(row('Novels'), 'Delete').click();
  await button(toast(page), 'Dismiss').click();
  await expect(toast(page)).toContainText('Books');
  await expect(row('Novels')).toBeVisible();
  expect((await admin.get('/shelf')).response.count).toBe(2);

  // A change that waits for Undo is sent before the login ends.
  await button(row('Spare'), 'Delete').click();
  const other = await signIn(server.url, ADMIN);
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: /^Log ?out/i }).click();
  await expect(page.getByLabel('Password', { exact: true })).toBeVisible();
  expect((await other.get('/shelf')).response.rows).toMatchObject([{ name: 'Novels' }]);
});

test("a project extends Haven's user, and its own module brings a role with a scope", async () => {
  const admin = await signIn(server.url, ADMIN);
  const [here, there] = [
    await admin.create('/branch', { name: 'Here' }),
    await admin.create('/branch', { name: 'There' }),
  ];
  const person = (name, more) =>
    admin.create('/user', { firstName: name, lastName: 'Reader', email: `${name}@example.org`, ...more });
  const account = { email: 'lena@example.org', password: ADMIN.password };
  const password = derivePassword(account.email, account.password);
  await person('lena', { roleId: 10, branchId: here.id, active: true, password });
  await person('near', { branchId: here.id, cardNumber: 'A-1' });
  await person('far', { branchId: there.id, cardNumber: 'A-2' });
  const librarian = await signIn(server.url, account);
  expect((await librarian.get('/user?sort=email&order=ASC')).response.rows).toMatchObject([
    { email: 'lena@example.org' },
    { email: 'near@example.org', cardNumber: 'A-1' },
  ]);
});

test('a backup beside a running server does not migrate to a description that has changed since', async () => {
  const migrations = () => readdirSync(join(folder, 'src/migrations'));
  const before = migrations();
  appendFileSync(join(folder, 'openapi/entities/shelf.yaml'), '  room: { type: string }\n');
  await run(['backup', 'now.tar'], { DATA_DIR: server.environment.DATA_DIR });
  expect(existsSync(join(folder, 'now.tar'))).toBe(true);
  expect(migrations()).toEqual(before);
});
