import { button, expect, test } from '../../../../tests/support/browser';
import { dialog } from '../../../../tests/support/dialogs';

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
