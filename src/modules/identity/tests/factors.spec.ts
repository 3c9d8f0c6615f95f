import { readFileSync } from 'node:fs';
import { ADMIN, apiClient } from '../../../../tests/support/api';
import { button, expect, openAs, signInByForm, test, toast, violations } from '../../../../tests/support/browser';
import { appCode, newAdministrator, oathtool, passwordStep } from '../../../../tests/support/factors';
import { nextMessage } from '../../../../tests/support/outbox';

const row = (page, name) => page.getByRole('group', { name });

/** Fills in the open prompt and confirms it. */
async function answer(page, values) {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(values)) await dialog.getByLabel(label).fill(value);
  await button(dialog, 'OK').click();
}

async function dismissCodes(page) {
  await button(page, 'Close').click();
  await button(page.getByRole('dialog', { name: 'Close without downloading' }), 'OK').click();
}

async function signInAgain(page, person) {
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await signInByForm(page, person);
}

async function verify(page, code) {
  await page.getByRole('textbox').fill(code);
  await button(page, 'Verify').click();
}

async function useMethod(page, name, offered) {
  await page.getByRole('link', { name: 'Use another method' }).click();
  await expect(page.getByRole('listitem')).toHaveText(offered);
  await page.getByRole('link', { name }).click();
}

test('an authenticator app, SMS and recovery codes, from enrolment to sign-in', async ({ page, server, admin }) => {
  test.skip(!oathtool, 'Needs oathtool: apt-get install oathtool');
  const person = await newAdministrator(server, admin);
  await page.clock.install();
  await openAs(page, server, person, '/personal-setting');

  await button(row(page, 'Authenticator app'), 'Enable').click();
  await answer(page, { Password: 'not it' });
  await expect(page.getByText('Please enter the correct credentials')).toBeVisible();
  await answer(page, { Password: person.password });
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  expect(await violations(page)).toEqual([]);
  const secret = await page.locator('code').textContent();
  await answer(page, { 'Verification code': appCode(secret) });
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  const codes = readFileSync(await (await download).path(), 'utf8')
    .trim()
    .split('\r\n');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(codes);
  await button(page, 'Close').click();

  await button(row(page, 'SMS code'), 'Enable').click();
  await answer(page, { 'Phone number': '(202) 555-0147', Password: person.password });
  await answer(page, { 'Verification code': (await nextMessage(server, '+12025550147')).code });
  await expect(page.getByText('Codes go to +12025550147.')).toBeVisible();
  await page.getByLabel('Default method').selectOption('SMS code');
  await expect(page.getByLabel('Default method')).toHaveValue('2');
  expect(await violations(page)).toEqual([]);

  await signInAgain(page, person);
  await expect(page).toHaveURL(/\/verify-sms$/);
  await nextMessage(server, '+12025550147');
  await expect(button(page, /^Resend in (60|[45]\d) s$/)).toBeDisabled();
  await verify(page, 'abcdef');
  await expect(toast(page)).toHaveText('Invalid OTP');
  await expect(page.getByRole('textbox')).toHaveValue('');
  await expect(button(page, 'Verify')).toBeDisabled();
  expect(await violations(page)).toEqual([]);
  await page.clock.fastForward(60_000);
  await button(page, 'Resend').click();
  const { code } = await nextMessage(server, '+12025550147');
  await expect(button(page, /^Resend in/)).toBeVisible();
  await page.reload();
  await verify(page, code);

  await signInAgain(page, person);
  await useMethod(page, 'Authenticator app', ['Authenticator app', 'Recovery code']);
  await page.getByRole('textbox').fill('12345');
  await expect(button(page, 'Verify')).toBeDisabled();
  await page.reload();
  await verify(page, appCode(secret, 1));

  await signInAgain(page, person);
  await useMethod(page, 'Recovery code', ['Authenticator app', 'Recovery code']);
  await verify(page, codes[0]);
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Personal setting' }).click();
  await expect(page.getByText('Codes left: 9')).toBeVisible();
  await button(page, 'Regenerate').click();
  await answer(page, { Password: person.password });
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(10);
  await expect(page.getByRole('dialog')).not.toContainText(codes[1]);
});

test('security keys: one starts at once, two bring a chooser, and a signature works once', async ({
  page,
  server,
  admin,
}) => {
  const person = await newAdministrator(server, admin);
  const browser = await page.context().newCDPSession(page);
  await browser.send('WebAuthn.enable');
  const plugIn = async () =>
    (await browser.send('WebAuthn.addVirtualAuthenticator', { options: { protocol: 'ctap2', transport: 'usb' } }))
      .authenticatorId;
  const touch = (authenticatorId, enabled) =>
    browser.send('WebAuthn.setAutomaticPresenceSimulation', { authenticatorId, enabled });
  const addKey = async (name) => {
    await button(page, 'Add a key').click();
    await answer(page, { 'Name of the key': name, Password: person.password });
  };

  await openAs(page, { url: server.url.replace('localhost', '127.0.0.1') }, person, '/personal-setting');
  await button(page, 'Add a key').click();
  await expect(toast(page)).toHaveText(`Security keys do not work at an IP address. Open the console at ${server.url}`);

  await openAs(page, server, person, '/personal-setting');
  const blue = await plugIn();
  await addKey('Blue');
  await expect(page.getByText('they will not be shown again')).toBeVisible();
  await expect(toast(page)).toBeHidden();
  await page.mouse.click(5, 5);
  await button(page, 'Abort').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(10);
  await dismissCodes(page);
  const signature = page.waitForRequest(/auth-verify/);
  await signInAgain(page, person);
  await expect(button(page, 'Account')).toBeVisible();

  const { token } = await passwordStep(server, person);
  const signed = (await signature).postDataJSON();
  await apiClient(server.url).create('/u2f/auth-request', { deviceid: signed.deviceId, token });
  expect((await apiClient(server.url).post('/u2f/auth-verify', { ...signed, token })).body.message).toBe(
    'INVALID_SECURITY_KEY',
  );

  await page.goto(`${server.url}/personal-setting`);
  await touch(blue, false);
  await plugIn();
  await addKey('Red');
  await button(page, 'Rename: Red').click();
  await answer(page, { 'Name of the key': 'Запасной' });
  await expect(row(page, 'Security key')).toContainText('Запасной');

  await signInAgain(page, person);
  await expect(page.getByRole('listitem')).toHaveText(['Blue', 'Запасной']);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const asked = [];
  page.on('request', (request) => request.url().includes('auth-request') && asked.push(request));
  await button(page, 'Запасной').click();
  await expect(page.getByRole('dialog')).toContainText('Insert your security key into a USB port');
  await page.clock.runFor(2900);
  expect(asked).toEqual([]);
  await page.clock.resume();
  await expect(button(page, 'Account')).toBeVisible();

  await page.goto(`${server.url}/personal-setting`);
  await button(page, 'Delete: Blue').click();
  await answer(page, { Password: person.password });
  await expect(row(page, 'Security key')).not.toContainText('Blue');
  for (const [action, next, challenged] of [
    ['Disable', 'Enable', false],
    ['Enable', 'Disable', true],
  ]) {
    await button(row(page, 'Security key'), action).click();
    await answer(page, { Password: person.password });
    if (challenged) await dismissCodes(page);
    await expect(button(row(page, 'Security key'), next)).toBeVisible();
    expect((await passwordStep(server, person)).challenged).toBe(challenged);
  }
});

test('an administrator who owes a second factor is led to add one', async ({ page, launch }) => {
  const server = await launch({ REQUIRE_SECOND_FACTOR: 'on' });
  await page.goto(`${server.url}/otp`);
  await signInByForm(page, ADMIN);
  await expect(page.getByText('Administrators must have a second factor.')).toBeVisible();
  await button(row(page, 'SMS code'), 'Enable').click();
  await answer(page, { 'Phone number': '2025550148', Password: ADMIN.password });
  await answer(page, { 'Verification code': (await nextMessage(server, '+12025550148')).code });
  await dismissCodes(page);
  await expect(page.getByText('Administrators must have a second factor.')).toBeHidden();
  await page.getByRole('navigation').getByRole('link', { name: 'Emotions' }).click();
  await expect(page.getByText('Total: 0')).toBeVisible();
});
