import { Secret, TOTP } from 'otpauth';
import { ADMIN, signIn } from '../../../../tests/support/api';
import { test as base, button, expect, openAs, violations } from '../../../../tests/support/browser';
import { addAccount } from '../../../../tests/support/people';
import { startProcess } from '../../../../tests/support/process';
import { startProvider } from './provider';

const test = base.extend({
  office: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const company = await startProvider();
      const server = await startProcess({ ...company.settings, OIDC_NAME: 'Corp ID' });
      company.serve(server.url);
      await use({ company, server });
      await server.stop();
      company.stop();
    },
    { scope: 'worker' },
  ],
});

const signInButton = (page) => button(page, 'Sign in with Corp ID');

async function arrive(page, server) {
  await page.goto(`${server.url}/login`);
  await signInButton(page).click();
}

const menuEntry = (page, name) => page.getByRole('navigation').getByText(name, { exact: true });

test('a first sign-in, a changed group and a removed person', async ({ page, office: { company, server } }) => {
  const olga = company.hire(['haven-editor']);
  await page.goto(`${server.url}/emotions`);
  await signInButton(page).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Emotions' })).toBeVisible();

  olga.groups = ['haven-administrator'];
  await page.getByRole('navigation', { name: 'Main menu' }).waitFor();
  await expect(menuEntry(page, 'Users')).toBeHidden();
  await arrive(page, server);
  await menuEntry(page, 'Users').click();
  await expect(page.getByRole('row', { name: olga.email })).toHaveCount(1);

  olga.groups = [];
  await arrive(page, server);
  await expect(page.getByRole('alert').filter({ hasText: 'None of your company groups' })).toBeVisible();
  expect(page.url()).toBe(`${server.url}/staff-sign-in`);
  expect(await violations(page)).toEqual([]);
  await page.goto(`${server.url}/users`);
  await expect(signInButton(page)).toBeVisible();
});

test('each refusal says why, and leaves a way on', async ({ page, office: { company, server } }) => {
  const olga = company.hire(['haven-editor'], { email_verified: false });
  await page.goto(`${server.url}/login`);
  for (const [fault, reason] of [
    [undefined, 'no verified email address'],
    ['nonce', 'was not made for this sign-in'],
    ['state', 'was not started in this tab'],
    ['audience', 'was not made for this sign-in'],
    ['denied', 'was cancelled'],
    ['down', 'does not answer'],
  ]) {
    company.fault = fault;
    await signInButton(page).click();
    await expect(page.getByText(reason), fault).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem('authToken'))).toBeNull();
    olga.email_verified = true;
  }
  company.fault = undefined;
  await signInButton(page).click();
  await expect(page.getByRole('navigation').first()).toBeVisible();
  expect(server.output).not.toMatch(/code=|eyJ|secret of/);
});

test('an owner links their account', async ({ page, office: { company, server } }) => {
  const admin = await signIn(server.url, ADMIN);
  const owner = await addAccount(server, admin, { roleId: 2 });
  company.hire(['haven-administrator']);
  await openAs(page, server, owner, '/personal-setting');
  await page.getByLabel('Your password for this console').fill(owner.password);
  await button(page, 'Link my account').click();
  await expect(page.getByText('Your account is linked')).toBeVisible();
  expect((await admin.get(`/user/${owner.user.id}`)).response.staffSignIn).toBe('linked');
});

test('an administrator without a password adds the required second factor', async ({ page, office }) => {
  const { company, server } = office;
  await server.restart({ REQUIRE_SECOND_FACTOR: 'on', STAFF_PASSWORDS: 'off' });
  company.hire(['haven-administrator']);
  await arrive(page, server);
  await button(page, 'Enable').first().click();
  const started = page.waitForResponse(/generate-2fa-token/);
  await button(page.getByRole('dialog'), 'OK').click();
  const secret = new URL((await (await started).json()).response.otpauthUrl).searchParams.get('secret');
  await page.getByRole('textbox', { name: /code/i }).fill(new TOTP({ secret: Secret.fromBase32(secret) }).generate());
  await button(page.getByRole('dialog'), 'OK').click();
  await expect(page.getByRole('dialog', { name: 'Recovery codes' })).toBeVisible();
});
