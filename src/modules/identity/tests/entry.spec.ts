import { derivePassword } from '../../../engine/contract/password';
import { ADMIN, signIn } from '../../../../tests/support/api';
import { button, expect, openAs, signInByForm, test, toast, violations } from '../../../../tests/support/browser';
import { PASSWORD } from '../../../../tests/support/entry';
import { MAILPIT, mailpit, WITHOUT_MAILPIT } from '../../../../tests/support/mailpit';
import { picture } from '../../../../tests/support/media';
import { nextMessage } from '../../../../tests/support/outbox';

const FRESH = 'Another-one-9';

async function fill(page, values) {
  for (const [label, text] of Object.entries(values)) await page.getByLabel(label, { exact: true }).fill(text);
}

test('sign-up, verification and a forgotten password, by mail from a real SMTP server', async ({ page, launch }) => {
  test.skip(!MAILPIT, WITHOUT_MAILPIT);
  const smtp = await mailpit();
  await smtp.start();
  try {
    const server = await launch({ SMTP_URL: smtp.url, SIGN_IN_ROLES: '1,2,3' });
    const email = 'anna@example.health';
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto(`${server.url}/signup`);
    await button(page, 'Sign up').click();
    await expect(toast(page)).toHaveText('Please correct the marked fields');
    await expect(page.getByText('First name is required')).toBeVisible();
    expect(await violations(page)).toEqual([]);

    const avatar = page.locator('input[name=avatar]');
    await avatar.setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('text') });
    await expect(toast(page)).toHaveText('Please select an image file');
    await avatar.setInputFiles({
      name: 'me.png',
      mimeType: 'image/png',
      buffer: Buffer.from(await (await picture()).arrayBuffer()),
    });
    await button(page.getByRole('dialog'), 'Crop').click();
    await expect(page.getByRole('img', { name: 'Profile picture' })).toBeVisible();
    await expect(page.getByLabel('Country')).toHaveValue('US');
    await page.getByLabel('Country').selectOption('GB');
    await page.getByLabel('Role').selectOption('Therapist');
    await fill(page, {
      'First name': 'Анна',
      'Last name': "O'Brien",
      Email: email,
      'Phone (optional)': '020 7946 0958',
    });
    await fill(page, { Password: PASSWORD, 'Confirm password': PASSWORD });
    await button(page, 'Sign up').click();
    await expect(toast(page)).toHaveText('User created successfully.');
    await expect(page).toHaveURL(`${server.url}/?id=fromSignup`);
    const { rows } = (await (await signIn(server.url, ADMIN)).get('/user?roleId=3')).response;
    expect(rows).toMatchObject([{ phoneNumber: '+442079460958', avatarInfo: { type: 'image/jpeg' }, active: false }]);

    await page.goto((await smtp.next(email)).link);
    await fill(page, { Password: PASSWORD });
    await button(page, 'Verify').click();
    await page.getByRole('link', { name: 'Back to login' }).click();
    await page.getByRole('link', { name: 'Forgot your password' }).click();
    await expect(button(page, 'Submit')).toBeDisabled();
    await fill(page, { Email: email });
    await button(page, 'Submit').click();
    await expect(toast(page)).toHaveText('Please check your email');
    await expect(page.getByLabel('Email')).toHaveValue('');

    const { link } = await smtp.next(email);
    await page.goto(link);
    await fill(page, { 'New password': 'weakweak', 'Confirm password': 'weakweak' });
    await expect(button(page, 'Submit')).toBeDisabled();
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
    await fill(page, { 'New password': FRESH, 'Confirm password': FRESH });
    await button(page, 'Submit').click();
    await expect(page.getByText('Now go to your app and log in with the new password.')).toBeVisible();

    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'This link has expired' })).toBeVisible();
    await button(page, 'Send a new link').click();
    await expect(page.getByRole('heading', { name: 'Please check your email' })).toBeVisible();
    await page.getByRole('link', { name: 'Back to login' }).click();
    await signInByForm(page, { email, password: FRESH });
    await expect(page.getByRole('navigation').getByRole('link', { name: 'Journal Entries' })).toBeVisible();
  } finally {
    await smtp.stop();
  }
});

test('an invitation fixes the address and the role, and points a user to the mobile app', async ({ page, admin }) => {
  const { link } = await admin.create('/invitation', { email: 'invited@example.org' });
  await page.goto(link);
  await expect(page.getByLabel('Email')).toHaveValue('invited@example.org');
  await expect(page.getByLabel('Role')).toBeDisabled();
  await fill(page, { 'First name': 'Ivo', 'Last name': 'Marsh', Password: PASSWORD, 'Confirm password': PASSWORD });
  await button(page, 'Sign up').click();
  await expect(page.getByText('sign in with the mobile app')).toBeVisible();
  await page.goto(link);
  await expect(page.getByText('ask for a new invitation')).toBeVisible();
});

test('a set link works at /change-password, and once used leads to the login', async ({ page, server, admin }) => {
  const { email } = await admin.create('/user', { firstName: 'Set', lastName: 'Link', email: 'set@example.org' });
  const address = `${server.url}/change-password?token=${(await nextMessage(server, email)).token}`;
  await page.goto(address);
  await fill(page, { 'New password': FRESH, 'Confirm password': FRESH });
  await button(page, 'Submit').click();
  await expect(toast(page)).toHaveText('Your password has been changed');
  await page.goto(address);
  await expect(page).toHaveURL(`${server.url}/login`);
});

test('the modal changes the password and its count, then signs out', async ({ page, server, admin }) => {
  const account = { email: 'changer@example.org', password: PASSWORD };
  const password = derivePassword(account.email, PASSWORD);
  await admin.create('/user', { ...account, password, firstName: 'Chan', lastName: 'Ger', roleId: 2, active: true });
  await openAs(page, server, await signIn(server.url, account), '/emotions');
  await page
    .getByRole('banner')
    .getByRole('button', { name: /account/i })
    .click();
  await page.getByRole('menuitem', { name: 'Change Password' }).click();
  await expect(page.getByLabel('Confirm password')).not.toBeEditable();
  await expect(page.getByText('Please fill in the new password first')).toBeVisible();
  expect(await violations(page)).toEqual([]);

  await fill(page, { 'Current password': PASSWORD, 'New password': FRESH, 'Confirm password': FRESH });
  await fill(page, { 'New iteration count': '49', 'Current iteration count': '56' });
  await expect(page.getByText('Invalid iteration count')).toBeVisible();
  await expect(button(page, 'Submit')).toBeDisabled();
  await fill(page, { 'New iteration count': '600' });
  await button(page, 'Submit').click();
  await expect(toast(page)).toHaveText('The password or the iteration count is wrong');
  await fill(page, { 'Current iteration count': '55' });
  await button(page, 'Submit').click();
  await expect(toast(page)).toHaveText('Your password has been changed');

  await expect(page.getByRole('heading', { name: 'Dashboard Login' })).toBeVisible();
  await signInByForm(page, { ...account, password: FRESH });
  await expect(page.getByRole('navigation').getByRole('link', { name: 'Emotions' })).toBeVisible();
});
