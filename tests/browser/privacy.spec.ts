import { readFileSync } from 'node:fs';
import { ADMIN, signIn } from '../support/api';
import { button, expect, openAs, test, violations } from '../support/browser';
import { choose, dialog } from '../support/dialogs';
import { nextMessage } from '../support/outbox';
import { addAccount, builtInProfile } from '../support/people';

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFileSync(await download.path());
}

test('who read a person, their zip, and a retention period', async ({ page, launch }) => {
  const server = await launch();
  const admin = await signIn(server.url, ADMIN);
  const therapist = await addAccount(server, admin, { roleId: 3, firstName: 'Tess', lastName: 'Healer' });
  const patient = await addAccount(server, admin, {
    firstName: 'Pat',
    lastName: 'Quill',
    therapistId: therapist.user.id,
  });
  const entry = await patient.create('/journal-entries', { emotion: 'Fear' });
  await therapist.get(`/journal-entries/${entry.id}`);

  await test.step('the Access tab, by period and as CSV', async () => {
    await openAs(page, server, admin, `/users/${patient.user.id}`);
    await page.getByRole('tab', { name: 'Access' }).click();
    const reading = dialog(page).getByRole('listitem').filter({ hasText: 'Tess Healer' });
    await expect(reading).toContainText(/Read.*Journal entry #1.*127\.0\.0\.1/);
    expect(await violations(page)).toEqual([]);
    expect(String(await downloaded(page, () => button(page, 'Export as CSV').click()))).toContain('Tess Healer,Read');
    await dialog(page).getByRole('textbox').last().fill('01/01/2001');
    await expect(dialog(page)).toContainText('No access by anybody else is recorded for this period');
    await page.keyboard.press('Escape');
  });

  await test.step('a period is saved after its preview', async () => {
    await page.goto(`${server.url}/retention`);
    const row = page.getByRole('main').getByRole('listitem').filter({ hasText: 'System Events' });
    await row.getByRole('button').click();
    await page.getByLabel('Days to keep').fill('3');
    await expect(button(page, 'Save')).toBeDisabled();
    await page.getByLabel('Days to keep').fill('365');
    await expect(dialog(page)).toContainText('Nothing from before');
    await button(page, 'Save').click();
    await expect(row).toContainText('365 days');
  });

  await test.step("an administrator's zip, and the person's by the mailed link", async () => {
    await page.goto(`${server.url}/users`);
    await choose(page, 'Pat Quill', 'Download their data');
    const theirs = await downloaded(page, () => dialog(page).getByRole('button').last().click());
    expect([theirs.includes('data/journalEntry.json'), theirs.includes('data/chats.json')]).toEqual([true, false]);
    await page.goto((await nextMessage(server, patient.email, /copy/)).link);
    expect((await downloaded(page, () => button(page, 'Download my data').click())).includes('data/chats.json')).toBe(
      true,
    );
  });

  await test.step('an auditor asks by name', async () => {
    const profileId = (await builtInProfile(admin, 'auditor')).id;
    await openAs(page, server, await addAccount(server, admin, { roleId: 2, profileId }), '/system-event');
    await page.getByRole('button', { name: /^Filters/ }).click();
    await page.getByRole('combobox', { name: 'Whose data' }).fill('quill');
    await page.getByRole('option', { name: /Pat Quill/ }).click();
    await expect(page.getByRole('main')).not.toContainText('Created User Tess');
    await expect(page.getByRole('main')).toContainText('Opened Journal entry #1');
  });
});
