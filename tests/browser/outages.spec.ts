import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN, signIn } from '../support/api';
import { button, expect, openAs, test, toast, violations } from '../support/browser';
import { mp4 } from '../support/media';

test('a form outlives a lost server and a lost file store, and names the failed request', async ({ page, launch }) => {
  const server = await launch();
  const admin = await signIn(server.url, ADMIN);
  await openAs(page, server, admin, '/videos/create');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Title' }).fill('Breathing');
  await page.locator('input[name=video]').setInputFiles({ name: 'a.mp4', mimeType: 'video/mp4', buffer: mp4(5000) });
  await expect(dialog.getByText(/^a\.mp4/)).toBeVisible();

  await server.kill();
  await button(dialog, 'Save').click();
  await expect(toast(page)).toContainText('The server cannot be reached');
  await expect(dialog).toContainText('What you typed is still here.');
  expect(await violations(page)).toEqual([]);

  await server.start();
  const [here, away] = ['files', 'away'].map((name) => join(server.environment.DATA_DIR, name));
  renameSync(here, away);
  await button(dialog, 'Try again').click();
  await expect(toast(page)).toContainText('The file storage cannot be reached');
  const [, id] = /Request ID: ([\w-]{36})/.exec(await toast(page).textContent());
  await expect.poll(() => server.output).toContain(id);

  renameSync(away, here);
  await button(dialog, 'Try again').click();
  await expect(toast(page)).toHaveText('Created: Breathing');
  expect((await admin.get('/video')).response.rows).toMatchObject([{ title: 'Breathing', videoInfo: { size: 5000 } }]);
});
