/** Each kind of user, with the accounts that `--demo` prints. */
import { signIn } from '../../../../tests/support/api';
import { button, demoAccount, expect, openDemo, signInByForm, test, toast } from '../../../../tests/support/browser';
import { nextMessage } from '../../../../tests/support/outbox';
import { hasModule, ifListed } from '../../../../tests/support/project';

const CONTENT = [
  'Emotions',
  'Feelings',
  'Experience',
  'Perception',
  'Body Sensation',
  'With Whom Or What Situation',
  'What I Need',
  'What I Can Do Now',
];
const CLIENT_MENU = [
  'Emotions',
  'Feelings',
  'Experience',
  'What I Can Do Now',
  'Journal Entries',
  'Users',
  'Gallery',
  'Videos',
  'Whitelisted IPs',
];

const menu = (page) => page.getByRole('navigation', { name: 'Main menu' });

async function enter(page, demo, profile, landing) {
  expect(demo.output).toContain(demoAccount(demo, profile).email);
  await page.goto(demo.url);
  await signInByForm(page, demoAccount(demo, profile));
  await expect(page.getByRole('heading', { level: 1, name: landing, exact: true })).toBeVisible();
}

/** With every group opened, and without what is everyone's own. */
async function entries(page) {
  await menu(page).waitFor();
  const closed = menu(page).getByRole('button', { expanded: false });
  while ((await closed.count()) > 0) await closed.first().click();
  const titles = await menu(page).getByRole('link').allTextContents();
  return titles.filter((title) => !/^login sessions$/i.test(title));
}

async function isTurnedAway(page, demo, ...paths) {
  for (const path of paths) {
    await page.goto(demo.url + path);
    await expect(page.getByText('You are unauthorized to visit this page')).toBeVisible();
  }
}

test('the administrator has everything', async ({ page, demo }) => {
  await enter(page, demo, 'administrator', 'Dashboard');
  const expected = [
    ...CONTENT,
    ...CLIENT_MENU,
    'Clients',
    ...ifListed('licensing', 'Licenses'),
    'System Events',
    'Permission Profiles',
  ];
  expect(await entries(page)).toEqual(expect.arrayContaining(expected));
  expect(await entries(page)).not.toContain('Billing');
});

test('the editor has the ten content modules', async ({ page, demo }) => {
  await enter(page, demo, 'editor', 'Emotions');
  expect(await entries(page)).toEqual([...CONTENT, 'Gallery', 'Videos']);
  await expect(button(page, 'Edit: Joy')).toBeVisible();
  await isTurnedAway(page, demo, '/users', '/journal-entries');
});

test('the auditor reads events and scans', async ({ page, demo }) => {
  await enter(page, demo, 'auditor', 'System Events');
  expect(await entries(page)).toEqual(['System Events', ...ifListed('scans', 'ML Scan Results', 'Scan Reports')]);
  if (hasModule('scans')) {
    await menu(page).getByRole('link', { name: 'ML Scan Results' }).click();
    await expect(page.getByRole('table').getByText('Clean').first()).toBeVisible();
  }
  await isTurnedAway(page, demo, '/emotions', '/permission-profiles');
  await page.getByRole('link', { name: 'Go Back Home' }).click();
  await expect(page).toHaveURL(/\/system-event$/);
});

test('the client reads the cut list and its own users, at the client endpoint', async ({ page, demo }) => {
  const calls = [];
  const config = await (await page.request.get(`${demo.url}/config.json`)).json();
  await page.route('**/config.json', (route) => route.fulfill({ json: { ...config, clientEndpoint: '/for-clients' } }));
  await page.route('**/api/v1/**', (route) => {
    calls.push(new URL(route.request().url()).pathname);
    return route.continue({ url: route.request().url().replace('/for-clients', '') });
  });
  await enter(page, demo, 'client', 'Emotions');
  expect(await entries(page)).toEqual(CLIENT_MENU);
  await expect(page.getByRole('link', { name: 'Joy' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Create$|Edit: |Delete: )/ })).toHaveCount(0);
  expect(calls).toEqual(expect.arrayContaining(['/api/v1/login', '/for-clients/api/v1/emotion']));
  await menu(page).getByRole('link', { name: 'Users' }).click();
  await expect(page.getByRole('link', { name: 'Maya' })).toBeVisible();
  await expect(page.getByText('Priya')).toHaveCount(0);
  await isTurnedAway(page, demo, '/users/create', '/clients');
});

test('the therapist has their own users, and invites', async ({ page, demo }) => {
  await enter(page, demo, 'therapist', 'Dashboard');
  await expect(page.getByRole('region', { name: 'Assigned users' })).toContainText('Maya');
  await expect(page.getByText('Unread messages').first()).toBeVisible();
  const rest = ['Journal Entries', 'Users', 'Gallery', 'Videos', ...ifListed('billing', 'Billing'), 'Chat'];
  expect(await entries(page)).toEqual(['Dashboard', ...CONTENT, ...rest]);
  await menu(page).getByRole('link', { name: 'Users' }).click();
  await button(page, 'Invite').click();
  await page.getByRole('textbox', { name: 'Email' }).fill('newcomer@example.org');
  await button(page, 'Send the invitation').click();
  await expect(toast(page)).toContainText('newcomer@example.org');
  expect((await nextMessage(demo, 'newcomer@example.org')).link).toContain('/signup?token=');

  const admin = await signIn(demo.url, demoAccount(demo, 'administrator'));
  const [stranger] = (await admin.get('/user?q=Priya')).response.rows;
  await page.goto(`${demo.url}/users/${stranger.id}`);
  await expect(page.getByText('This record does not exist')).toBeVisible();
  await isTurnedAway(page, demo, '/system-events');
});

test('the user is sent to the mobile app', async ({ page, demo }) => {
  await page.goto(`${demo.url}/journal-entries`);
  await signInByForm(page, demoAccount(demo, 'user'));
  await expect(toast(page)).toContainText('Please use the mobile app');
  await expect(menu(page)).toHaveCount(0);
});

test('a console hosted as the client app offers an administrator only the cut', async ({ page, demo }) => {
  const config = await (await page.request.get(`${demo.url}/config.json`)).json();
  await page.route('**/config.json', (route) => route.fulfill({ json: { ...config, audience: 'CLIENTAPP' } }));
  await openDemo(page, demo, 'administrator', '/');
  await expect(page.getByRole('link', { name: 'Joy' })).toBeVisible();
  expect(await entries(page)).toEqual(CLIENT_MENU);
  await expect(button(page, 'Create')).toHaveCount(0);
});
