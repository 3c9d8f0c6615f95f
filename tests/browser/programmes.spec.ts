/** An editor's work in examples/programmes, which has no code of its own. */
import { ADMIN, signIn } from '../support/api';
import { button, expect, openAs, test, toast } from '../support/browser';
import { wav } from '../support/media';
import { describedWith, workshop } from '../support/workshop';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const box = (scope, name) => scope.getByRole('textbox', { name, exact: true });
const group = (scope, name) => scope.getByRole('group', { name, exact: true });

test('an editor builds a programme, and takes a session through its workflow', async ({ page, launch }) => {
  const server = await launch({}, workshop(describedWith('examples/programmes/openapi')));
  const admin = await signIn(server.url, ADMIN);
  const form = page.getByRole('dialog');
  async function save() {
    await button(page, 'Save').click();
    await expect(form).toBeHidden();
  }
  const showMenuOf = (title) => page.getByRole('button', { name: new RegExp(`^More.*${title}`) }).click();

  await openAs(page, server, admin, '/programmes/create');
  await box(page, 'Title').fill('Better sleep');
  await box(group(page, 'Title'), 'In Russian').fill('Крепкий сон');
  await page.getByRole('radio', { name: 'Draft' }).check();
  await save();
  await expect(page.locator('tbody .badge')).toHaveText('Draft');

  await page.getByRole('link', { name: 'Better sleep' }).click();
  await expect(page.getByRole('heading', { name: 'Lessons' })).toBeVisible();
  for (const title of ['Winding down', 'Why we sleep']) {
    await button(page, 'Create').click();
    await box(page, 'Title').fill(title);
    await box(page, 'Text').click();
    await button(form, 'Bold').first().click();
    await page.keyboard.type('Breathe');
    await box(group(page, 'Recordings'), 'Length').fill('10m');
    await page.locator('input[name=audioRu]').setInputFiles({ name: 'ru.wav', mimeType: '', buffer: wav(1) });
    await save();
  }
  await showMenuOf('Why we sleep');
  await page.getByRole('menuitem', { name: 'Move up' }).click();
  const lesson = { text: '**Breathe**', length: 'PT10M', audioRuInfo: { name: 'ru.wav' } };
  await expect
    .poll(async () => (await admin.get('/lesson?sort=position&lang=ru')).response.rows)
    .toMatchObject([
      { ...lesson, title: 'Why we sleep', programme: { title: 'Крепкий сон' } },
      { ...lesson, title: 'Winding down' },
    ]);

  await button(page, 'Add files').click();
  await form
    .locator('input[type=file]')
    .setInputFiles({ name: 'body_scan.wav', mimeType: 'audio/x-wav', buffer: wav() });
  await expect(form.getByRole('listitem')).toContainText('→ In English');
  await expect(form).not.toContainText('picture');
  await button(page, 'Upload 1 file').click();
  await expect(form.getByRole('status')).toHaveText('Done: 1 of 1.');
  await button(page, 'Close').click();
  expect((await admin.get('/lesson?q=scan')).response.rows).toMatchObject([{ audioInfo: { type: 'audio/wav' } }]);

  await page
    .getByRole('link', { name: 'Questionnaires' })
    .or(page.getByRole('tab', { name: 'Questionnaires' }))
    .click();
  await expect(page).toHaveURL(/questionnaires/);
  await button(page, 'Create').first().click();
  await box(page, 'Title').fill('Last week');
  await button(page, 'Add: Question').click();
  await box(page, 'Text').fill('Did you wake at night?');
  await button(page, 'Add: Answer').click();
  await box(page, 'Wording').fill('Often');
  await box(page, 'Points').fill('3');
  await save();
  expect((await admin.get('/questionnaire')).response.rows).toMatchObject([
    { questions: [{ text: 'Did you wake at night?', answers: [{ wording: 'Often', points: 3 }] }] },
  ]);

  await admin.create('/coach', { name: 'Irina' });
  await admin.create('/coach', { name: 'Ivan', takesSessions: false });
  await page.goto(`${server.url}/sessions/create`);
  await box(page, 'Topic').fill('First talk');
  const coach = form.getByRole('combobox', { name: 'Coach' });
  await expect(coach).toHaveAccessibleDescription('Only coaches who take sessions are offered.');
  await coach.click();
  await expect(page.getByRole('option')).toHaveText(['Irina']);
  await page.getByRole('option').click();
  await box(page, 'Price').fill('45.50');
  await save();
  const row = page.getByRole('row', { name: /First talk/ });
  await expect(row).toContainText('€45.50');

  await row.locator('[data-field=status]').dblclick();
  await page.getByRole('option', { name: 'Done' }).click();
  await expect(form).toContainText('It cannot be changed straight back.');
  await button(form, 'Abort').click();
  await page
    .getByRole('button', { name: /^Discard/ })
    .first()
    .click();
  await expect(row).toContainText('Booked');
  await row.locator('[data-field=price]').click();
  await page.evaluate(() => navigator.clipboard.writeText('50\tPaid'));
  await page.keyboard.press('Control+v');
  await expect(form).toContainText('Must be one of: Booked, Done, Cancelled');
  await form.getByRole('button', { name: /^Leave out/ }).click();
  await save();
  await expect(row).toContainText('€50.00');

  await showMenuOf('First talk');
  await page.getByRole('menuitem', { name: 'Change Status to “Cancelled”' }).click();
  await expect(row).toContainText('Cancelled');
  await showMenuOf('First talk');
  await expect(page.getByRole('menuitem', { name: /^Change/ })).toHaveText(['Change Status to “Booked”']);
  await page.getByRole('menuitem', { name: /^Change/ }).click();
  await expect(row).toContainText('Booked');
  await showMenuOf('First talk');
  await page.getByRole('menuitem', { name: 'Change Status to “Done”' }).click();
  await button(page, 'OK').click();
  await expect(row).toContainText('Done');
  await expect(toast(page).last()).toContainText('First talk');

  await button(page, 'Edit: First talk').click();
  await form.getByRole('combobox', { name: 'Status' }).click();
  await expect(page.getByRole('option')).toHaveText(['Done']);
});
