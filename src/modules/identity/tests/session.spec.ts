import sharp from 'sharp';
import { signIn } from '../../../../tests/support/api';
import { button, expect, openAs, signInByForm, test, toast, violations } from '../../../../tests/support/browser';
import { newAdministrator } from '../../../../tests/support/factors';

const MINUTE = 60_000;

async function fromMenu(page, name) {
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name }).click();
}

const tokenIn = (page) => page.evaluate(() => localStorage.getItem('authToken'));

test('stored accounts are added, picked, removed and purged', async ({ page, server, admin }) => {
  const [ana, ben] = [await newAdministrator(server, admin, 'Ana'), await newAdministrator(server, admin, 'Ben')];
  await page.goto(`${server.url}/login`);
  await expect(page.getByText('No one is signed in')).toBeVisible();
  await signInByForm(page, ana);
  await fromMenu(page, 'Switch account');
  await button(page, 'Add another user').click();
  await signInByForm(page, ben);
  await fromMenu(page, 'Switch account');
  await expect(page.getByRole('listitem')).toHaveText([`Ana Haddad${ana.email}`, `Ben Haddad${ben.email}`]);
  expect(await violations(page)).toEqual([]);

  await button(page, /^Ana Haddad/).click();
  await expect(button(page, 'Account')).toHaveText('AH');
  await page.goto(`${server.url}/login`);
  await button(page, `Remove ${ben.email}`).click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await expect.poll(async () => (await ben.get('/login-sessions')).response.count).toBe(1);

  await page.clock.setFixedTime(Date.now() + 61 * MINUTE);
  await page.reload();
  await expect(page.getByText('No one is signed in')).toBeVisible();
});

test('thirty idle minutes, counted across tabs and through sleep, sign out after a warning', async ({
  page,
  context,
  server,
  admin,
}) => {
  const person = await newAdministrator(server, admin);
  await context.clock.install();
  await openAs(page, server, person, '/gallery?q=lake');
  await expect(page.getByRole('heading', { name: 'Gallery' })).toBeVisible();
  const other = await context.newPage();
  await other.goto(`${server.url}/videos`);
  await expect(other.getByRole('heading', { name: 'Videos' })).toBeVisible();

  await context.clock.fastForward(28.2 * MINUTE);
  await expect(button(page, 'Stay signed in')).toBeVisible();
  await other.keyboard.press('Shift');
  await expect(button(page, 'Stay signed in')).toBeHidden();
  await expect.poll(() => tokenIn(page)).not.toBe(person.token);
  await context.clock.fastForward(5 * MINUTE);
  await expect(button(page, 'Account')).toBeVisible();

  // Asleep, the clock moves on and no timer runs.
  await context.clock.setSystemTime((await page.evaluate(() => Date.now())) + 25.1 * MINUTE);
  await page.mouse.move(300, 300);
  for (const tab of [page, other]) await expect(tab).toHaveURL(/\/login$/);
  await expect.poll(async () => (await person.get('/permissions')).status).toBe(401);

  await context.clock.setSystemTime(Date.now());
  await signInByForm(page, person);
  await expect(page).toHaveURL(/\/gallery\?q=lake$/);
});

test('the profile and its picture reach the header, and other logins can be ended', async ({ page, server, admin }) => {
  const person = await newAdministrator(server, admin);
  await openAs(page, server, person, '/personal-setting');
  await page.getByLabel('First name').fill('Зоя');
  const buffer = await sharp({ create: { width: 400, height: 400, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await page.locator('input[name=avatar]').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  await button(page.getByRole('dialog'), 'Crop').click();
  await expect(page.getByText(/^me\.jpg/)).toBeVisible();
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Your profile is saved');
  await expect(button(page, 'Account').locator('img')).toHaveJSProperty('naturalWidth', 120);

  const others = [await signIn(server.url, person), await signIn(server.url, person)];
  const statuses = () => Promise.all(others.map(async (caller) => (await caller.get('/permissions')).status));
  await button(page, 'Account').click();
  await expect(page.getByRole('menu')).toContainText('Зоя Haddad');
  await page.getByRole('menuitem', { name: 'Login sessions' }).click();
  await expect(page.getByText('Total: 3')).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await button(page, /^Log out:/)
    .last()
    .click();
  await button(page, 'OK').click();
  await expect(page.getByText('Total: 2')).toBeVisible();
  expect(await statuses()).toEqual([401, 200]);
  await button(page, 'Log out all other devices').click();
  await button(page, 'OK').click();
  await expect(page.getByText('Total: 1')).toBeVisible();
  expect(await statuses()).toEqual([401, 401]);
});

test('on a phone, a stale profile keeps what was changed elsewhere, and every login can be reached', async ({
  page,
  server,
  admin,
}) => {
  const person = await newAdministrator(server, admin);
  const path = `/user/${person.user.id}`;
  await person.put(path, { phoneNumber: '+12025550166' });
  await page.setViewportSize({ width: 375, height: 700 });
  await openAs(page, server, person, '/personal-setting');
  await page.getByLabel('Last name').fill('Lind');
  await person.put(path, { phoneNumber: null });
  await button(page, 'Save').click();
  await expect(page.getByRole('textbox', { name: 'Phone number' })).toHaveValue('');
  expect((await person.get(path)).response).toMatchObject({ lastName: 'Lind', phoneNumber: null });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await Promise.all(Array.from({ length: 25 }, () => signIn(server.url, person)));
  await page.goto(`${server.url}/login-sessions`);
  await expect(button(page, /^Log out:/).first()).toBeInViewport({ ratio: 1 });
  await button(page, '2').click();
  await expect(button(page, /^Log out:/)).toHaveCount(1);
});
