import { ADMIN, apiClient } from '../support/api';
import { button, demoAccount, expect, holdBack, signInByForm, test, toast } from '../support/browser';

test('the login screen works before the console has loaded, and leads back to the asked address', async ({
  page,
  server,
}) => {
  const release = await holdBack(page, '**/assets/Console-*.js');
  await page.goto(`${server.url}/gallery?perPage=10`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(/\/login$/);
  await expect(button(page, 'Login')).toBeDisabled();
  await signInByForm(page, { ...ADMIN, password: 'wrong' });
  await expect(toast(page)).toHaveText('Invalid email or password.');
  await signInByForm(page, ADMIN);
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage.cred ?? '{}').userData?.role.roleName))
    .toBe('admin');
  release();
  await expect(page.getByRole('heading', { name: 'Gallery' })).toBeVisible();

  await apiClient(server.url, await page.evaluate(() => localStorage.authToken)).post('/logout');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page).toHaveURL(/\/login$/);
  expect(await page.evaluate(() => [localStorage.authToken, localStorage.cred])).toEqual([undefined, undefined]);
});

test('a role that is not admitted is sent to the mobile app', async ({ page, demo }) => {
  await page.route('**/config.json', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), signInRoles: [1, 2] } }),
  );
  await page.goto(demo.url);
  await signInByForm(page, demoAccount(demo, 'therapist'));
  await expect(toast(page)).toContainText('use the mobile app');
  expect(await page.evaluate(() => localStorage.authToken)).toBeUndefined();
});

test('theme and language change after a confirmation and last; the menu has three forms; logout goes to the root', async ({
  page,
  open,
}) => {
  await open('/no-such-page');
  await expect(page.getByRole('heading', { name: '403' })).toBeVisible();
  await expect(page.getByRole('contentinfo')).toHaveText(`© ${new Date().getFullYear()} Haven GroupPrivacyTerms`);
  const menuWidth = async () => (await page.locator('.shell-side').boundingBox()).width;
  expect([await menuWidth(), (await page.getByRole('banner').boundingBox()).height]).toEqual([280, 60]);
  await button(page, 'Collapse the menu').click();
  expect(await menuWidth()).toBe(60);

  await button(page, 'Switch to the dark theme').click();
  await button(page, 'OK').click();
  await button(page, 'Language').click();
  await page.getByRole('menuitem', { name: 'Русский' }).click();
  await button(page, 'OK').click();
  await expect(page.getByText('Такой страницы нет')).toBeVisible();
  await page.setViewportSize({ width: 375, height: 700 });
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  await button(page, 'Открыть меню').click();
  await page.getByRole('link', { name: 'Чувства' }).click();
  await expect(page.getByRole('heading', { name: 'Чувства' })).toBeVisible();
  await expect(page.getByRole('navigation')).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await button(page, 'Учётная запись').click();
  await page.getByRole('menuitem', { name: 'Выйти' }).click();
  await expect(page.getByRole('heading', { name: 'Вход в панель управления' })).toBeVisible();
  expect(new URL(page.url()).pathname).toBe('/');
});

test('a banner says that the browser is offline, until it is dismissed or the network is back', async ({
  page,
  context,
  open,
}) => {
  await open('/emotions');
  await expect(page.getByRole('heading', { name: 'Emotions' })).toBeVisible();
  const banner = page.getByRole('alert').filter({ hasText: 'You are offline' });
  for (const end of [() => button(banner, 'Dismiss').click(), () => context.setOffline(false)]) {
    await context.setOffline(true);
    await expect(banner).toBeVisible();
    await end();
    await expect(banner).toBeHidden();
    await context.setOffline(false);
  }
});
