import { ADMIN, signIn } from '../../../../tests/support/api';
import { button, expect, openAs, test, toast, violations } from '../../../../tests/support/browser';
import { attach, choose, clipboard, dialog, link, pick, saved } from '../../../../tests/support/dialogs';
import { build, customerOf, refusal, sha256, uniqueName } from '../../../../tests/support/vendor';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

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
