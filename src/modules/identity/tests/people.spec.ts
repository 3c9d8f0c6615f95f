import { ADMIN, form, signIn } from '../../../../tests/support/api';
import { button, expect, openAs, signInByForm, test, toast, violations } from '../../../../tests/support/browser';
import { picture } from '../../../../tests/support/media';
import { nextMessage } from '../../../../tests/support/outbox';
import { accountWith, addAccount, person } from '../../../../tests/support/people';
import { ifListed } from '../../../../tests/support/project';

const dialog = (page) => page.getByRole('dialog');
const field = (page, name) => dialog(page).getByRole('textbox', { name });

async function rowAction(page, name, action) {
  await button(page, `More actions: ${name}`).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

test('an administrator creates, edits, blocks and erases a user', async ({ page, open, admin, server }) => {
  const taken = await admin.create('/user', person({ phoneNumber: '2025550111' }));
  await open('/users/create');
  await field(page, 'First name').fill('José');
  await field(page, 'Last name').fill("O'Neill");
  await field(page, 'Email').fill(taken.email);
  await field(page, 'Phone number').fill('(202) 555-0111');
  await dialog(page).getByLabel('Password', { exact: true }).fill('weak');
  await expect(page.getByText('The password needs at least 8 characters, an upper-case letter')).toBeVisible();
  await dialog(page).getByLabel('Password', { exact: true }).fill(ADMIN.password);
  await dialog(page).getByLabel('Active').check();
  await button(page, 'Save').click();
  await expect(page.getByText('The email address is already registered')).toBeVisible();
  await expect(page.getByText('Phone number already exists')).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await field(page, 'Email').fill('jose@example.org');
  await field(page, 'Phone number').fill('');
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText("Created: José O'Neill");
  const jose = await signIn(server.url, { email: 'jose@example.org', password: ADMIN.password });

  await button(page, "Edit: José O'Neill").click();
  await expect(page).toHaveURL(`${server.url}/users/edit/${jose.user.id}`);
  await expect(field(page, 'Email')).not.toBeEditable();
  await field(page, 'Last name').fill('Reyes');
  await button(page, 'Save').click();
  const row = page.getByRole('row', { name: /Reyes/ });
  await expect(row).toContainText('Active');

  for (const [action, status] of [
    ['Block', 'Blocked'],
    ['Unblock', 'Active'],
  ]) {
    await rowAction(page, 'José Reyes', action);
    await button(page, 'OK').click();
    await expect(row).toContainText(status);
  }
  expect((await jose.get('/permissions')).status).toBe(401);

  await button(page, 'Delete: José Reyes').click();
  await expect(dialog(page)).toContainText('erased for good');
  await button(page, 'OK').click();
  await expect(row).toHaveCount(0);
});

test("a client's user is made by its own call, mailed again and assigned to a therapist", async ({
  page,
  open,
  admin,
  server,
}) => {
  const client = await admin.create('/client', { name: 'Hillside' });
  await admin.create('/user', person({ firstName: 'Theo', lastName: 'Marsh', roleId: 3 }));
  await open(`/client/${client.id}/users/create`);
  await field(page, 'First name').fill('Ines');
  await field(page, 'Last name').fill('Duarte');
  await field(page, 'Email').fill('ines@example.org');
  const sent = page.waitForRequest('**/api/v1/client-user');
  await button(page, 'Save').click();
  await sent;
  await expect(page.getByRole('row', { name: /Ines/ })).toContainText('Pending');
  const first = await nextMessage(server, 'ines@example.org');
  await rowAction(page, 'Ines Duarte', 'Resend the link');
  await button(page, 'OK').click();
  expect((await nextMessage(server, 'ines@example.org')).token).not.toBe(first.token);

  await page.getByRole('navigation', { name: 'Main menu' }).getByRole('link', { name: 'Users' }).click();
  await rowAction(page, 'Theo Marsh', 'Assigned users');
  await dialog(page).getByRole('combobox').fill('Ines');
  await page.getByRole('option', { name: 'Ines Duarte' }).click();
  await expect(dialog(page).getByRole('cell', { name: 'ines@example.org' })).toBeVisible();
  await button(page, 'Remove: Ines Duarte').click();
  await expect(page.getByText('No users are assigned yet')).toBeVisible();
});

test("moving a therapist's user, or changing the therapist's role, is asked about by name", async ({
  page,
  open,
  admin,
}) => {
  const named = (firstName, values) => admin.create('/user', person({ firstName, lastName: 'Vane', ...values }));
  const [first, second] = [await named('Olga', { roleId: 3 }), await named('Piet', { roleId: 3 })];
  await named('Quin', { roleId: 3, isBlocked: true });
  const { id } = await named('Rosa', { therapistId: first.id });
  const therapistId = async () => (await admin.get(`/user/${id}`)).response.therapistId;

  await open('/users?q=Vane');
  await rowAction(page, 'Piet Vane', 'Assigned users');
  await dialog(page).getByRole('combobox').fill('Rosa');
  await page.getByRole('option', { name: 'Rosa Vane' }).click();
  await expect(page.getByText('Olga Vane will lose access')).toBeVisible();
  expect(await therapistId()).toBe(first.id);
  await button(page, 'OK').click();
  await expect.poll(therapistId).toBe(second.id);
  await button(dialog(page), 'Close').click();

  await button(page, 'Edit: Piet Vane').click();
  await dialog(page).getByRole('combobox', { name: 'Therapist', exact: true }).fill('Vane');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Olga/, /Piet/]);
  await dialog(page).getByRole('combobox', { name: 'Therapist', exact: true }).clear();
  await page.keyboard.press('Tab');
  await dialog(page).getByRole('combobox', { name: 'Role' }).click();
  await page.getByRole('option', { name: 'User', exact: true }).click();
  await button(page, 'Save').click();
  await expect(page.getByText('left without a therapist: Rosa Vane')).toBeVisible();
  await button(page, 'OK').click();
  await expect.poll(therapistId).toBeNull();
});

test("the history asks before it takes a therapist's role, and an invitation keeps a typed therapist", async ({
  page,
  open,
  admin,
}) => {
  const { id } = await admin.create('/user', person({ firstName: 'Tess', lastName: 'Wren' }));
  await admin.put(`/user/${id}`, { roleId: 3 });
  await admin.create('/user', person({ firstName: 'Uma', lastName: 'Wren', therapistId: id }));
  await open('/users?q=Wren');
  await rowAction(page, 'Tess Wren', 'History');
  await button(page, 'Use the earlier value: Role').click();
  await expect(page.getByText('left without a therapist: Uma Wren')).toBeVisible();
  await button(page, 'Abort').click();
  await button(page, 'Close').click();
  expect((await admin.get(`/user/${id}`)).response.roleId).toBe(3);

  await button(page, 'Invite').click();
  await field(page, 'Email').fill('for-tess@example.org');
  const therapist = dialog(page).getByRole('combobox', { name: 'Therapist' });
  await therapist.fill('Nobody');
  await field(page, 'Email').press('Tab');
  await button(page, 'Send the invitation').click();
  await expect(therapist).toHaveAccessibleDescription('Choose from the list, or clear the text');
  await therapist.fill('Tess Wren');
  await page.getByRole('option', { name: 'Tess Wren' }).click();
  const sent = page.waitForRequest('**/api/v1/invitation');
  await button(page, 'Send the invitation').click();
  expect((await sent).postDataJSON()).toEqual({ email: 'for-tess@example.org', language: 'en', therapistId: id });
  await expect(toast(page)).toContainText('for-tess@example.org');
});

test('a manager is offered nothing on an account that holds more', async ({ page, server, admin }) => {
  const manager = await accountWith(server, admin, {
    scope: 'all',
    permissions: { user: ['read', 'update', 'delete'] },
  });
  const above = await admin.create('/user', person({ firstName: 'Above', lastName: 'Rank', roleId: 2 }));
  await admin.put(`/user/${above.id}`, form({ lastName: 'Ranked', avatar: await picture() }));
  await admin.create('/user', person({ firstName: 'Level', lastName: 'Rank', profileId: manager.profileId }));
  await openAs(page, server, manager, '/users?q=Rank');
  await expect(page.getByRole('row', { name: /Above/ })).toBeVisible();
  await expect(button(page, /^(Edit|Delete): Level/)).toHaveCount(2);
  await expect(button(page, /^(Edit|Delete): Above/)).toHaveCount(0);

  await button(page, /picture: Above/).click();
  await expect(dialog(page).getByRole('img', { name: 'Above Ranked' })).toBeVisible();
  await button(page, 'Close').click();
  await rowAction(page, 'Above Ranked', 'History');
  await expect(dialog(page).getByRole('deletion').filter({ hasText: 'Rank' })).toBeVisible();
  await expect(button(page, /^Use the earlier value/)).toHaveCount(0);
  await page.goto(`${server.url}/users/edit/${above.id}`);
  await expect(dialog(page)).toContainText(above.email);
  await expect(button(dialog(page), /^(Edit|Save)$/)).toHaveCount(0);
});

test("a profile is edited in the grid, and its holder's console follows", async ({
  page,
  open,
  admin,
  server,
  browser,
}) => {
  const holder = await accountWith(server, admin, { permissions: { emotions: ['read'], gallery: ['read'] } });
  const theirs = await browser.newPage();
  await openAs(theirs, server, holder, '/gallery');
  const menu = theirs.getByRole('navigation', { name: 'Main menu' });
  await expect(menu.getByRole('link')).toHaveText(['Emotions', 'Gallery']);

  await open(`/permission-profiles/edit/${holder.profileId}`);
  const box = (name) => page.getByRole('checkbox', { name, exact: true });
  await box('Emotions: Create').check();
  await box('Gallery: Read').uncheck();
  await box('Clients: Lock').check();
  await expect(box('Clients: Read')).toBeChecked();
  for (const flag of [
    'Clients: Verify',
    'Clients: Embed',
    ...ifListed('licensing', 'Licenses: Copy', 'Licenses: Instance', 'Licenses: Upload'),
  ])
    await expect(box(flag)).not.toBeChecked();
  expect(await violations(page)).toEqual([]);
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Updated');
  await expect(button(page, 'Delete: administrator')).toHaveCount(0);
  const { permissions } = (await holder.get('/permissions')).response;
  expect(permissions).toEqual({ emotions: ['create', 'read'], client: ['read', 'lock'] });

  await menu.getByRole('link', { name: 'Emotions' }).click();
  await expect(button(theirs, 'Create')).toBeVisible();
  await expect(menu.getByRole('link', { name: 'Gallery' })).toHaveCount(0);
  await theirs.close();
});

test('a client account manages its whitelist, and is shown its address when it is refused', async ({
  page,
  admin,
  server,
}) => {
  const { id: clientId } = await admin.create('/client', { name: 'Lakeside' });
  const account = await addAccount(server, admin, { roleId: 1, clientId });
  await openAs(page, server, account, `/client/${clientId}/whitelisted-ips`);
  await button(page, 'Create').click();
  await field(page, 'IP address').fill('127.0.0.1');
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Created: 127.0.0.1');
  await admin.put(`/client/${clientId}`, { whitelistEnabled: true });
  await button(page, 'Delete: 127.0.0.1').click();
  await button(page, 'OK').click();
  await expect(toast(page)).toContainText('would shut you out');

  const [{ id }] = (await admin.get(`/white-listed-ip/client/${clientId}`)).response.rows;
  await admin.put(`/white-listed-ip/${id}`, { ipaddress: '203.0.113.0/24' });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText('Your address: 127.0.0.1')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Ask an administrator at Haven Group')).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await admin.put(`/white-listed-ip/${id}`, { ipaddress: '127.0.0.0/8' });
  await button(page, 'Try again').click();
  await expect(page.getByRole('link', { name: '127.0.0.0/8' })).toBeVisible();
});

test('after a change of account, Back shows nothing of the first, even for a frame', async ({
  page,
  admin,
  server,
}) => {
  await admin.create('/user', person({ lastName: 'Confidential' }));
  const lesser = await accountWith(server, admin, { permissions: { emotions: ['read'] } });
  await page.goto(`${server.url}/users`);
  await signInByForm(page, ADMIN);
  await expect(page.getByText('Confidential')).toBeVisible();
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(page.getByRole('heading', { name: 'Dashboard Login' })).toBeVisible();
  await page.evaluate(() => {
    window.glimpses = [];
    const look = () =>
      window.glimpses.push(...(document.body.textContent.match(/Confidential|Journal Entries/g) ?? []));
    new MutationObserver(look).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  await signInByForm(page, lesser);
  await expect(page.getByRole('heading', { name: 'Emotions' })).toBeVisible();
  await page.goBack();
  await expect(page.getByText('You are unauthorized to visit this page')).toBeVisible();
  await expect(page).toHaveURL(/\/users$/);
  expect(await page.evaluate(() => window.glimpses)).toEqual([]);
});
