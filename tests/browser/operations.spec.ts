import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { ADMIN, signIn } from '../support/api';
import { button, expect, openAs, test, toast, violations } from '../support/browser';

test('an auditor finds who changed a title, and catches an edit of the record', async ({ page, launch }) => {
  const server = await launch();
  const admin = await signIn(server.url, ADMIN);
  const { id } = await admin.create('/emotion', { title: 'Joy' });
  await admin.put(`/emotion/${id}`, { title: 'Delight' });
  await openAs(page, server, admin, '/system-events');
  await expect(page.getByRole('figure')).toContainText('Events since');

  await button(page, 'Filters').click();
  await page.getByRole('combobox', { name: 'User' }).fill('admin');
  await page.getByRole('option', { name: 'Haven Administrator' }).click();
  await expect(page.getByText('Total: 3')).toBeVisible();
  await page.getByRole('combobox', { name: 'Action' }).click();
  await page.getByRole('option', { name: 'Update' }).click();
  await expect(page.getByText('Total: 1', { exact: true })).toBeVisible();
  await expect(page.getByRole('figure')).toContainText(/: 1/);
  expect(await violations(page)).toEqual([]);
  await page.getByRole('link', { name: 'Updated Emotion Delight' }).click();
  await expect(page.getByRole('table', { name: 'Changes' }).getByRole('cell')).toHaveText(['Joy', 'Delight']);
  const eventId = Number(/events\/(\d+)/.exec(page.url())[1]);
  await page.getByRole('dialog').getByRole('link', { name: 'Emotion: Delight' }).click();
  await expect(page.getByText('Total: 2')).toBeVisible();

  await button(page, 'Verify the trail').click();
  await expect(page.getByRole('alert')).toContainText('The trail is intact');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a checkpoint').click()]);
  await page.locator('input[name=checkpoint]').setInputFiles(await download.path());
  await expect(page.getByRole('alert')).toContainText('The checkpoint agrees');
  await button(page, 'Close').click();

  const database = new Database(join(server.environment.DATA_DIR, 'haven.sqlite'));
  database.prepare('update systemEvent set changes = null where id = ?').run(eventId);
  database.close();
  await button(page, 'Verify the trail').click();
  await expect(page.getByRole('alert')).toContainText(`Event ${eventId} was altered`);
});

test('an administrator adds and tests a collector, and cannot block their own address', async ({ page, launch }) => {
  const server = await launch();
  const collector = createServer((socket) => socket.resume()).unref();
  await once(collector.listen(0, '127.0.0.1'), 'listening');
  await openAs(page, server, await signIn(server.url, ADMIN), '/syslog-settings/create');
  await page.getByRole('textbox', { name: 'Server' }).fill('127.0.0.1');
  await page.getByRole('textbox', { name: 'Port' }).fill(String(collector.address().port));
  await page.getByRole('textbox', { name: 'App name' }).fill('haven');
  for (const [name, option] of Object.entries({ Protocol: 'TCP', Facility: 'Local0' })) {
    await page.getByRole('combobox', { name }).click();
    await page.getByRole('option', { name: option }).click();
  }
  await button(page, 'Save').click();
  const row = page.getByRole('row', { name: '127.0.0.1' });
  await expect(row).toContainText('TCPLocal0HavenUp to date', { timeout: 20_000 });
  collector.close();
  await row.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Send a test message' }).click();
  await expect(toast(page)).toHaveText('Syslog server is not alive (ECONNREFUSED)');

  await page.goto(`${server.url}/ip-firewalls/create`);
  await page.getByRole('textbox', { name: 'IP address' }).fill('127.0.0.0/8');
  await button(page, 'Save').click();
  await expect(page.getByText('This rule would lock you out: your own address is 127.0.0.1')).toBeVisible();
  await page.getByRole('textbox', { name: 'IP address' }).fill('203.0.113.0/24');
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: '203.0.113.0/24' })).toContainText('No Reason ProvidedIndefiniteunknown');
});
