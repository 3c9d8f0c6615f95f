import { button, expect, holdBack, test, toast, violations } from '../../../../tests/support/browser';
import { attach, dialog, link, pick, saved } from '../../../../tests/support/dialogs';
import { build, customerOf, uniqueName } from '../../../../tests/support/vendor';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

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

  // Save comes before the template has been read.
  const release = await holdBack(page, `**/license-template/${basic.id}`);
  await page.goto(`${server.url}/license-management/licenses/edit/${license.id}`);
  await pick(page, 'License template', basic.name);
  await button(page, 'Save').click();
  release();
  await expect(toast(page)).toContainText('Updated');
  expect((await admin.get(`/license/${license.id}`)).response).toMatchObject({
    templateId: basic.id,
    attributes: { edition: 'basic', trial: true },
  });
});
