import { readdirSync, readFileSync } from 'node:fs';
import { ADMIN, apiClient, signIn } from '../../../../tests/support/api';
import { button, expect, signInByForm, test, toast } from '../../../../tests/support/browser';
import { newcomer } from '../../../../tests/support/entry';
import { enrolSms, newAdministrator, passwordStep } from '../../../../tests/support/factors';
import { nextMessage } from '../../../../tests/support/outbox';
import { addAccount, person } from '../../../../tests/support/people';
import { hasModule } from '../../../../tests/support/project';

const HOUR = 3_600_000;
const account = (page) => button(page, 'Account');
const loginsOf = async (caller) => (await caller.get('/login-sessions')).response.count;

/** Every path that a feature's `gate.ts` declares, so that a new screen is walked too. */
const declared = readdirSync('src/modules', { recursive: true })
  .filter((file) => /\/gate\.ts$|factors\/challenge\.ts$/.test(file))
  // These are documents, which open beside the sign-in or for someone without an account.
  .filter((file) => !/\/(journal|public-pages)\//.test(file))
  .flatMap((file) => [...readFileSync(`src/modules/${file}`, 'utf8').matchAll(/'(\/[\w:/-]+)'/g)])
  .map(([, path]) => path);

test('no pre-login screen is a dead end, in any state and with the clock three hours ahead', async ({
  page,
  server,
  admin,
}) => {
  const anonymous = apiClient(server.url);
  const redirect_uri = 'https://companion.example.org/back';
  await admin.create('/client-platform', { name: 'Way in', redirectUrl: redirect_uri, allowSignup: true });
  const gateway = new URLSearchParams({ sso: 'true', redirect_uri });
  const verified = newcomer({ email: 'way-in@example.org' });
  await anonymous.create('/user/signup', verified);
  const used = await nextMessage(server, verified.email);
  await anonymous.create('/verify-email', { token: used.token, password: verified.password });
  await anonymous.create('/user/forgot-password', verified);
  const reset = await nextMessage(server, verified.email);
  const guarded = await newAdministrator(server, admin, 'Guarded');
  await enrolSms(server, guarded);
  const { token: challenge } = await passwordStep(server, guarded);

  await page.clock.setSystemTime(Date.now() + 3 * HOUR);
  await page.addInitScript((token) => sessionStorage.setItem('challengeToken', token), challenge);
  expect(declared).toEqual(expect.arrayContaining(['/login', '/otp', '/setup', '/not-found']));
  const withToken = ['/signup', '/verify-email', '/reset-password', '/setup'].map((path) => `${path}?token=unknown&`);
  const addresses = [...declared.map((path) => `${path}?`), ...withToken].map((address) => server.url + address);
  for (const address of [...addresses, `${used.link}&`, `${reset.link}&`]) {
    await page.goto(address + String(gateway));
    await expect(page.getByRole('heading', { level: 1 }).first(), address).toBeVisible();
    expect(new URL(page.url()).pathname, address).toBe(new URL(address).pathname);
    const waysOn = page.locator('a[href^="/login"], a[href="/"], input[autocomplete=current-password]');
    await expect(waysOn.first(), address).toBeVisible();
    for (const link of await page.locator('main a[href^="/login"]').all())
      expect(await link.getAttribute('href'), address).toContain(String(gateway));
  }

  await page.getByLabel('New password').fill('abcdefghijkl1');
  await page.keyboard.press('Tab');
  await expect(page.getByText('The password needs an upper-case letter, a special character')).toBeVisible();
  await page.goto(`${server.url}/setup?token=unknown`);
  await expect(page.getByRole('heading', { name: 'This link has expired' })).toBeVisible();
  await page.goto(`${used.link}&${gateway}`);
  await button(page, 'Send a new link').click();
  await expect(page.getByText('If it is verified already, no mail will come')).toBeVisible();
  await page.goto(`${server.url}/forgot-password?${gateway}`);
  await page.getByLabel('Email').fill(verified.email);
  await button(page, 'Submit').click();
  expect((await nextMessage(server, verified.email)).link).toContain(encodeURIComponent(redirect_uri));
});

test('with a wrong clock one signs in, in the saved language, and stays; a reset link offers to sign out', async ({
  page,
  server,
  admin,
}) => {
  const owner = await addAccount(server, admin, { roleId: 2, language: 'ru' });
  await page.clock.setSystemTime(Date.now() + 3 * HOUR);
  await page.goto(`${server.url}/login`);
  await signInByForm(page, owner);
  await expect(page.getByRole('link', { name: 'Эмоции' }).first()).toBeVisible();

  await apiClient(server.url).create('/user/forgot-password', { email: owner.email });
  await page.goto((await nextMessage(server, owner.email)).link);
  await expect(page).toHaveURL(`${server.url}/`);
  await button(page, 'Выйти и продолжить').click();
  await expect(page.getByLabel('Новый пароль')).toBeVisible();
  await expect.poll(() => loginsOf(owner)).toBe(1);
});

test('no login is left that nobody holds, and one that has ended leads to the password form', async ({
  page,
  server,
  admin,
}) => {
  const [refused, owner] = [
    await addAccount(server, admin, { roleId: 4 }),
    await addAccount(server, admin, { roleId: 2 }),
  ];
  await page.goto(`${server.url}/login`);
  await signInByForm(page, refused);
  await expect(toast(page)).toContainText('mobile app');
  expect(await loginsOf(refused)).toBe(1);

  await signInByForm(page, owner);
  await expect(account(page)).toBeVisible();
  await page.goto(`${server.url}/login`);
  await button(page, 'Add another user').click();
  await signInByForm(page, owner);
  await expect(account(page)).toBeVisible();
  await expect.poll(() => loginsOf(owner)).toBe(2);

  await page.goto(`${server.url}/login`);
  await owner.delete('/login-sessions');
  await button(page, /^Sam /).click();
  await expect(page.getByLabel('Email')).toHaveValue(owner.email);
  await expect(page.getByLabel('Password', { exact: true })).toBeFocused();
});

if (hasModule('billing'))
  test('an unpaid therapist who may use the console is told at the gateway to buy a plan', async ({ page, launch }) => {
    const server = await launch({ SIGN_IN_ROLES: '1,2,3' });
    const staff = await signIn(server.url, ADMIN);
    const redirect_uri = 'https://companion.example.org/unpaid';
    await staff.create('/client-platform', { name: 'For the unpaid', redirectUrl: redirect_uri });
    const { email } = await staff.create('/user', person({ roleId: 3 }));
    await page.goto(`${server.url}/login?${new URLSearchParams({ sso: 'true', redirect_uri })}`);
    await signInByForm(page, { email, password: ADMIN.password });
    await expect(page.getByText('Buy a plan to use this platform')).toBeVisible();
    await expect(page.getByText('not registered')).toBeHidden();
    await page.getByRole('link', { name: 'See the plans' }).click();
    await expect(account(page)).toBeVisible();
  });
