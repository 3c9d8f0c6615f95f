import { readFileSync } from 'node:fs';
import { ADMIN, signIn } from '../../../../tests/support/api';
import { button, expect, openAs, test, toast, violations } from '../../../../tests/support/browser';
import { build, customerOf, refusal, sha256, uniqueName } from '../../../../tests/support/vendor';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const dialog = (page) => page.getByRole('dialog').last();
const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function choose(page, row, action) {
  await button(page, `More actions: ${row}`).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

async function pick(page, label, name) {
  await dialog(page).getByRole('combobox', { name: label }).fill(name);
  await page.getByRole('option', { name }).click();
}

async function saved(page, row, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), choose(page, row, action)]);
  return readFileSync(await download.path());
}

const attach = (page, name, buffer) =>
  dialog(page).locator('input[type=file]').setInputFiles({ name, mimeType: 'application/zip', buffer });

test("a vendor works through a software's tabs, publishes a build and gets it back", async ({ page, admin, open }) => {
  const { id, name } = await admin.create('/client-platform', { name: uniqueName('App') });
  const platform = uniqueName('Plan');
  await admin.create('/platform', { name: platform });
  await admin.create('/version', { softwareId: id, versionNumber: '1.9.0', releaseNotes: 'The first' });
  const part = await admin.create('/software-submodules', { softwareId: id, name: 'Reports', description: 'Sums' });
  await open('/softwares');
  await link(page, name).click();
  await expect(page).toHaveURL(new RegExp(`/software/${id}/versions$`));

  const bytes = Buffer.from(await (await build()).arrayBuffer());
  await button(page, 'Create').click();
  await dialog(page)
    .getByLabel(/^Version\W*$/)
    .fill('1.8.0');
  await attach(page, 'app.zip', bytes);
  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText("higher than the previous version's");
  await dialog(page)
    .getByLabel(/^Version\W*$/)
    .fill('1.10.0');
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: /1\.10\.0 Latest/ })).toContainText(sha256(bytes).slice(0, 12));
  await expect(button(page, 'Delete: 1.10.0')).toHaveCount(0);
  await button(page, 'Version').click();
  await expect(page.locator('tbody .opens')).toHaveText(['1.9.0', '1.10.0']);
  expect(await violations(page)).toEqual([]);
  expect(sha256(await saved(page, '1.10.0', 'Download'))).toBe(sha256(bytes));
  await choose(page, '1.10.0', 'Show history');
  await expect(dialog(page)).toContainText('The first');
  await button(page, 'Close').click();
  await choose(page, '1.10.0', 'Withdraw from machines');
  await button(page, 'OK').click();
  await expect(page.getByRole('row', { name: /1\.10\.0 Withdrawn/ })).toBeVisible();

  const tabs = page.getByRole('navigation', { name });
  await link(tabs, 'Platforms').click();
  await button(page, 'Assign platforms').click();
  await pick(page, 'Platforms', platform);
  await button(page, 'Save').click();
  await expect(page.locator('tbody .opens')).toHaveText([platform]);
  await expect(page.getByRole('button', { name: /^(Create$|Delete)/ })).toHaveCount(0);

  await link(tabs, 'Submodules').click();
  await link(page, 'Reports').click();
  await expect(page).toHaveURL(new RegExp(`/software/${id}/submodule/${part.id}/versions$`));
  await expect(page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('link')).toHaveText([
    'Software',
    name,
    'Submodules',
    'Reports',
  ]);
  await link(page, 'Go Back').click();
  await expect(page).toHaveURL(new RegExp(`/software/${id}/submodules$`));
});

test("a client's key and standing change after a confirmation, and its software is assigned", async ({
  page,
  server,
  admin,
  open,
}) => {
  const { client, software, seat } = await customerOf(server.url, admin);
  await admin.create('/software-submodules', { softwareId: software.id, name: 'Exports', description: 'Files' });
  const confirmed = async (action) => {
    await choose(page, client.name, action);
    await button(page, 'OK').click();
  };
  const expectMachine = (answer) => expect.poll(async () => refusal(await seat('activate', 'one'))).toBe(answer);
  await open('/clients');
  await choose(page, client.name, 'Copy API key');
  await expect.poll(() => clipboard(page)).toBe(client.apiKey);
  await expect(page.locator('main')).not.toContainText(client.apiKey);
  await confirmed('Regenerate API key');
  await expectMachine('401 INVALID_API_KEY');
  await confirmed('Restore previous API key');
  await expectMachine('200 OK');
  await confirmed('Freeze');
  await expectMachine('403 CLIENT_FROZEN');
  await choose(page, client.name, 'Change key validity');
  await dialog(page).getByLabel('Key validity in days').fill('0');
  await button(page, 'Save').click();
  await button(page, 'OK').click();
  await expect(page.getByRole('row', { name: client.name })).toContainText('Expired');
  await choose(page, client.name, 'Regenerate API key');
  const inAYear = new Date(Date.now() + 365 * 86_400_000).getFullYear();
  await expect(dialog(page)).toContainText(new RegExp(`will work until \\d\\d/\\d\\d/${inAYear}`));
  await button(page, 'OK').click();
  await expect(page.getByRole('row', { name: client.name })).not.toContainText('Expired');

  await link(page, client.name).click();
  await button(page, 'Assign software').click();
  await pick(page, 'Assigned submodules', 'Exports');
  const theirs = await admin.create('/client-platform', { name: uniqueName('Theirs'), clientId: client.id });
  expect(await violations(page)).toEqual([]);
  await button(page, 'Save').click();
  await expect(page.getByText('Assigned submodules: Exports')).toBeVisible();
  await expect(page.locator('tbody .opens')).toHaveText([theirs.name, software.name]);

  await page.goto(`${server.url}/software/edit/${theirs.id}`);
  await pick(page, 'Made for', (await admin.create('/client', { name: uniqueName('Next') })).name);
  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText(`Withdraw it from ${client.name}?`);
  await button(page, 'Withdraw it').click();
  await expect(toast(page)).toContainText('Updated');
  expect((await admin.get(`/client/${client.id}`)).response.softwareIds).toEqual([software.id]);
});

test('a license is made from a template, downloaded and uploaded', async ({ page, server, admin, open }) => {
  const { client, software, machine } = await customerOf(server.url, admin);
  const template = uniqueName('Pro');
  await open('/license-management/templates/create');
  await dialog(page).getByLabel('Name').fill(template);
  await dialog(page).getByLabel('Description').fill('Everything');
  await button(page, 'Add an attribute').click();
  await dialog(page).getByLabel('Attribute', { exact: true }).fill('sites');
  await dialog(page).getByLabel('Value').fill('5');
  expect(await violations(page)).toEqual([]);
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: template })).toContainText('sites: 5');

  await page.goto(`${server.url}/license-management`);
  await button(page, 'Create').click();
  await pick(page, 'Client', client.name);
  await pick(page, 'Software', (await admin.create('/client-platform', { name: uniqueName('Other') })).name);
  await expect(dialog(page).getByRole('alert')).toContainText(`not assigned to ${client.name}`);
  await pick(page, 'Software', software.name);
  await expect(dialog(page).getByRole('alert')).toBeHidden();
  await pick(page, 'License template', template);
  await dialog(page).getByLabel('Allowed instances').fill('7');
  await dialog(page).getByLabel('Expiry date').fill('01/03/2999');
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Created');
  const [{ id, serial, attributes }] = (await admin.get(`/get-licenses/${client.id}`)).response.items;
  expect(attributes).toEqual({ sites: 5 });

  const file = await saved(page, serial, 'Download license');
  await button(page, 'Upload license').click();
  await attach(page, 'license.zip', Buffer.from(await (await build(10)).arrayBuffer()));
  await button(page, 'Submit').click();
  await expect(dialog(page)).toContainText('missing or corrupted files');
  await attach(page, 'license.zip', file);
  await button(page, 'Submit').click();
  await expect(toast(page)).toContainText(`The file is genuine: license ${serial}`);
  await admin.delete(`/license?id=${id}`);
  await button(page, 'Upload license').click();
  await attach(page, 'license.zip', file);
  await button(page, 'Submit').click();
  await expect(toast(page)).toContainText(`License ${serial} was restored`);

  await machine.create('/activate-license', { licenseId: id, machineId: 'kiosk-7' });
  await link(page, serial).click();
  await expect(page.getByRole('row', { name: 'kiosk-7' })).toContainText('Active');
});

test("a license's form shows another template's terms before saving, and a past expiry is asked about", async ({
  page,
  server,
  admin,
  open,
}) => {
  const template = (attributes) =>
    admin.create('/license-template', { name: uniqueName('Terms'), description: 'Terms', attributes });
  const [basic, pro] = [
    await template({ edition: 'basic', trial: true }),
    await template({ edition: 'pro', sites: 9 }),
  ];
  const { client, license } = await customerOf(server.url, admin, {
    templateId: basic.id,
    attributes: { region: 'eu' },
  });
  const values = () =>
    dialog(page)
      .getByLabel('Value')
      .evaluateAll((inputs) => inputs.map(({ value }) => value));
  const newest = async () => (await admin.get(`/get-licenses/${client.id}?sort=id&order=DESC`)).response.items[0];
  await open(`/license-management/licenses/edit/${license.id}`);
  await pick(page, 'License template', pro.name);
  await expect.poll(values).toEqual(['pro', '9', 'eu']);
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Updated');
  expect((await newest()).attributes).toEqual({ edition: 'pro', sites: 9, region: 'eu' });

  await page.goto(`${server.url}/license-management/licenses/copy/${license.id}`);
  await pick(page, 'License template', basic.name);
  await expect.poll(values).toEqual(['basic', 'true', 'eu']);
  await button(page, 'Remove: trial').click();
  await dialog(page).getByLabel('Expiry date').fill('01/03/2001');
  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText('Save with an expiry in the past?');
  await button(dialog(page), 'Abort').click();
  await button(page, 'Save').click();
  expect((await newest()).id).toBe(license.id);
  await button(page, 'OK').click();
  await expect(toast(page)).toContainText('Created');
  expect((await newest()).attributes).toEqual({ edition: 'basic', region: 'eu' });
});

test('a firewall rule with a past expiry is asked about, and renewed to the end of a day', async ({
  page,
  admin,
  open,
}) => {
  const block = async (until) => {
    await button(page, 'Create').first().click();
    await dialog(page).getByLabel('IP address').fill('192.0.2.77');
    await dialog(page)
      .getByRole('textbox', { name: /^Expiry/ })
      .first()
      .fill(until);
    await button(page, 'Save').click();
  };
  await open('/ip-firewall');
  await block('01/03/2001');
  await expect(dialog(page)).toContainText('it will block nothing');
  await button(page, 'OK').click();
  const row = page.getByRole('row', { name: '192.0.2.77' });
  await expect(row).toContainText('Expired');
  await block('25/03/2099');
  await expect(row).toContainText('25/03/2099 23:59');
  await admin.delete(`/ipfilter/${(await admin.get('/ipfilter?ipaddress=192.0.2.77')).response.items[0].id}`);
});

test('the charts say that there is no data until there is some', async ({ page, launch }) => {
  const server = await launch();
  const admin = await signIn(server.url, ADMIN);
  const charts = ['Clients by software', 'Download requests by software'].map((name) =>
    page.getByRole('region', { name }),
  );
  await openAs(page, server, admin, '/');
  for (const chart of charts) await expect(chart).toContainText('No data found');
  const { software, version, machine } = await customerOf(server.url, admin);
  await machine.get(`/version/download/${version.id}`);
  await page.reload();
  for (const chart of charts) await expect(chart.getByRole('listitem')).toHaveText(`${software.name}: 1`);
  expect(await violations(page)).toEqual([]);
});
