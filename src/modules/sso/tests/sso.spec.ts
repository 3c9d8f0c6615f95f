import { Secret, TOTP } from 'otpauth';
import { ADMIN, apiClient } from '../../../../tests/support/api';
import { test as base, button, expect, signInByForm, violations } from '../../../../tests/support/browser';
import { join, PASSWORD } from '../../../../tests/support/entry';
import { nextMessage } from '../../../../tests/support/outbox';
import { startPlatform } from '../../../../tests/support/platform';
import { hasModule } from '../../../../tests/support/project';

const test = base.extend({
  async platform({ server, admin }, use) {
    const platform = await startPlatform(server.url);
    const { redirect_uri } = platform;
    const name = `Companion ${new URL(redirect_uri).port}`;
    const { id } = await admin.create('/client-platform', { name, redirectUrl: redirect_uri, allowSignup: true });
    const enrol = (values) =>
      join(
        { ...server, anonymous: apiClient(server.url) },
        { query: `?${new URLSearchParams({ redirect_uri })}`, ...values },
      );
    await use({ ...platform, id, name, enrol });
    platform.stop();
  },
});

test('an administrator signs on with a code, then picks the stored account for a token', async ({
  page,
  platform,
  server,
}) => {
  await page.goto(platform.url);
  await expect(page.getByText(`You will continue to ${platform.name}`)).toBeVisible();
  await signInByForm(page, ADMIN);
  await expect(page.getByText(`Hello ${ADMIN.email}`)).toBeVisible();

  await page.goto(`${platform.url}/?token`);
  const own = await page.evaluate(() => localStorage.getItem('authToken'));
  await page.getByRole('button', { name: ADMIN.email }).first().click();
  await expect(page.getByText(`Hello ${ADMIN.email}`)).toBeVisible();
  expect(page.url()).toContain('token=');
  expect(platform.visits.join()).not.toContain(own.split('.')[2]);

  await page.goto(`${server.url}/platforms/${platform.id}/users`);
  await expect(page.getByText('Total: 1')).toBeVisible();
  await expect(page.getByRole('cell', { name: ADMIN.email })).toBeVisible();
});

test('a newcomer signs up at the gateway, and passes it with a second factor but not into the console', async ({
  page,
  platform,
  server,
}) => {
  const email = 'gateway@example.org';
  await page.goto(platform.url);
  await page.getByRole('link', { name: 'Create an Account' }).click();
  const typed = {
    'First name': 'José',
    'Last name': 'Ruiz',
    Email: email,
    Password: PASSWORD,
    'Confirm password': PASSWORD,
  };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label, { exact: true }).fill(text);
  await button(page, 'Sign up').click();
  await expect(page).toHaveURL(/\/\?sso=true&redirect_uri=.+&state=.+&id=fromSignup$/);
  const login = page.url();

  await page.goto((await nextMessage(server, email)).link);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  const [request] = await Promise.all([page.waitForRequest(/api\/v1\/verify-email/), button(page, 'Verify').click()]);
  await expect(page.getByText('You can sign in now.')).toBeVisible();

  const { password } = request.postDataJSON();
  const caller = apiClient(server.url, (await apiClient(server.url).create('/login', { email, password })).token);
  const { otpauthUrl } = await caller.create('/generate-2fa-token', { password });
  const codes = new TOTP({ secret: Secret.fromBase32(new URL(otpauthUrl).searchParams.get('secret')) });
  await caller.create('/activate-2fa', { otp: codes.generate() });

  await page.goto(login);
  await signInByForm(page, { email, password: PASSWORD });
  await page.getByLabel('Verification code').fill(codes.generate({ timestamp: Date.now() + 30_000 }));
  await button(page, 'Verify').click();
  await expect(page.getByText(`Hello ${email}`)).toBeVisible();
  await page.goto(`${server.url}/emotions`);
  await expect(page.getByText('No one is signed in')).toBeVisible();
});

test('a stranger is sent back with an error; an unpaid therapist and a near miss end at 403', async ({
  page,
  platform,
  server,
}) => {
  const stranger = await platform.enrol({ query: '', email: 'stranger@example.org' });
  await page.goto(platform.url);
  await signInByForm(page, { email: stranger.email, password: PASSWORD });
  await expect(page.getByText('Refused: USER_NOT_ALLOWED')).toBeVisible();

  const therapist = await platform.enrol({ roleId: 3, email: 'unpaid@example.org' });
  await page.goto(platform.url);
  const seen = platform.visits.length;
  if (hasModule('billing')) {
    await signInByForm(page, { email: therapist.email, password: PASSWORD });
    await expect(page.getByText('Buy a plan to use this platform')).toBeVisible();
    await expect(page).toHaveURL(`${server.url}/not-found`);
    await expect(page.getByText('not registered')).toBeHidden();
    expect(await violations(page)).toEqual([]);
  }

  for (const [address, back] of [
    [`${platform.redirect_uri}/`, `${platform.redirect_uri}/`],
    ['javascript:alert(1)', '/'],
  ]) {
    await page.goto(`${server.url}/login?${new URLSearchParams({ sso: 'true', redirect_uri: address })}`);
    await expect(page.getByText('This platform is not registered')).toBeVisible();
    await expect(page.getByText('Buy a plan')).toBeHidden();
    await expect(page.getByRole('link', { name: 'Go Back' })).toHaveAttribute('href', back);
  }
  expect(platform.visits.slice(seen).filter((visit) => visit.startsWith('/back'))).toEqual([]);
});
