import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { form } from '../../../../tests/support/api';
import { button, expect, test, toast, violations } from '../../../../tests/support/browser';
import { addAccount } from '../../../../tests/support/people';

const MARKUP = '<b>bold</b> Тревога 🙂';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

test('an entry is written with suggestions, read, and commented on', async ({ page, server, admin, open }) => {
  const user = await addAccount(server, admin, { firstName: 'Journaller' });
  await admin.create('/emotion', { title: 'Wistfulness' });
  await admin.create('/body-sensation', { title: 'Tingling ears' });
  await open('/journal-entries/create');
  for (const [name, typed, option] of [
    ['Emotion', 'wist', 'Wistfulness'],
    ['Body sensation', 'ting', 'Tingling ears'],
    ['User', 'Journaller', 'Journaller'],
  ]) {
    await page.getByRole('combobox', { name }).fill(typed);
    await page.getByRole('option', { name: option }).click();
  }
  await page.getByRole('combobox', { name: 'I feel' }).fill(MARKUP);
  await page.getByRole('textbox', { name: 'Description' }).fill(`Today ${MARKUP}`);
  await button(page, 'Save').click();
  await page.getByRole('link', { name: 'Wistfulness' }).click();
  const view = page.getByRole('dialog');
  await expect(view).toContainText(`Today ${MARKUP}`);
  const [entry] = (await user.get('/journal-entries')).response.rows;
  expect(entry).toMatchObject({ feel: JSON.stringify([MARKUP]), bodysensation: '["Tingling ears"]', perception: '""' });

  await view.getByLabel('Write a comment').fill('First');
  await page.keyboard.press('Escape');
  await button(page.getByRole('dialog', { name: 'Discard your changes?' }), 'Abort').click();
  await button(view, 'Add comment').dblclick();
  await expect(view.getByRole('article')).toHaveCount(1);
  await view.getByLabel('Write a comment').fill('x'.repeat(501));
  await button(view, 'Add comment').click();
  await expect(view.getByLabel('Write a comment')).toHaveAccessibleDescription(/^Too long/);
  await view.getByLabel('Write a comment').fill('');
  await button(view, 'Edit comment').click();
  await view.getByRole('textbox', { name: 'Edit comment' }).fill(MARKUP);
  await button(view, 'Save').click();
  await expect(view.getByRole('article')).toContainText(`(edited)${MARKUP}`);
  await user.create('/comments', { journalEntryId: entry.id, comment: 'A reply' });
  await expect(view.getByRole('article')).toHaveCount(2);
  await expect(button(view, 'Edit comment')).toHaveCount(1);
  expect(await violations(page)).toEqual([]);
  await button(view, 'Delete comment').first().click();
  await button(page, 'OK').click();
  await expect(view.getByRole('article')).toHaveText([/A reply/]);

  await button(view, 'Close').click();
  await page.getByRole('link', { name: 'All comments' }).click();
  await expect(page.getByRole('link', { name: 'A reply' })).toBeVisible();
  await page.getByRole('button', { name: /^Notifications, unread/ }).click();
  await expect(page.getByRole('dialog', { name: 'Notifications' })).toContainText('Commented on a journal entry');
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: /Journaller/ }).click();
  await expect(page).toHaveURL(`${server.url}/journal-entries/${entry.id}`);
});

test('an open entry has its newest comments, pages to the oldest, and follows a change and its erasure', async ({
  page,
  admin,
  open,
}) => {
  const { id } = await admin.create('/journal-entries', { emotion: 'Patience' });
  const rows = Array.from({ length: 1001 }, (_, index) => `#${id},Remark ${index + 1}`);
  await admin.create(
    '/comments/import',
    form({ file: new File([`journalEntryId,comment\n${rows.join('\n')}`], 'c.csv') }),
  );
  await open(`/journal-entries/${id}`);
  const comments = page.locator('article .prose');
  await expect(comments.last()).toHaveText('Remark 1001');
  await button(page, 'Show earlier comments (951)').click();
  await expect(comments.first()).toHaveText('Remark 902');
  expect((await admin.get(`/comments/${id}?order=DESC&size=50&page=21`)).response.rows).toMatchObject([
    { comment: 'Remark 1' },
  ]);

  await admin.put(`/journal-entries/${id}`, { description: 'Changed elsewhere' });
  await expect(page.getByRole('dialog').getByText('Changed elsewhere')).toBeVisible();
  await admin.delete(`/journal-entries/${id}`);
  await expect(page.getByText('Changed elsewhere')).toHaveCount(0);
  await expect(comments).toHaveCount(0);
});

test('a link is copied, opened, reopened, altered and revoked', async ({ page, browser, server, admin, open }) => {
  const { id } = await admin.create('/journal-entries', {
    emotion: '["Awe"]',
    emotionHeight: 7,
    feel: '["Small","Calm"]',
  });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(`/journal-entries/${id}`);
  await button(page, 'Share').click();
  await page.getByLabel('Notes').fill(MARKUP);
  await button(page, 'Create link').click();
  await button(page, 'Copy').click();
  await expect(toast(page)).toContainText('Copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(await violations(page)).toEqual([]);

  const visitor = await (await browser.newContext()).newPage();
  const loaded = [];
  visitor.on('request', (request) => loaded.push(request.url()));
  await visitor.goto(link.replace(/=.*/, '=***'));
  await expect(visitor.getByText('Invalid notes data')).toBeVisible();
  await visitor.goto(link);
  await expect(heading(visitor, 'Shared Journal Entry')).toBeVisible();
  await expect(visitor.locator('section')).toHaveText(['Intensity7', 'FeelingsSmall, Calm', `Notes${MARKUP}`]);
  await expect(visitor.locator('.shared-entry header')).toContainText(/Written: [\d/]+ [\d:]+Opened: [\d/]+/);
  expect(await violations(visitor)).toEqual([]);
  await visitor.getByRole('combobox').selectOption('ru');
  await expect(heading(visitor, 'Awe')).toBeVisible();
  await visitor.getByRole('combobox').selectOption('en');
  await expect(heading(visitor, 'Shared Journal Entry')).toBeVisible();
  await visitor.reload();
  await expect(heading(visitor, 'This link has expired')).toBeVisible();
  expect(loaded.filter((url) => /assets\/Console/.test(url))).toEqual([]);

  await expect(page.getByText('Opened', { exact: true })).toBeVisible();
  await button(page, 'Create link').click();
  const second = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Revoke').click();
  await button(page, 'OK').click();
  await expect(page.getByText('Revoked', { exact: true })).toBeVisible();
  await visitor.goto(second);
  await expect(heading(visitor, 'This link has expired')).toBeVisible();
  await visitor.context().close();

  const [, encodedId, encodedNotes] = /Journal\/(\w+)\?notes=(.+)/.exec(link);
  for (const secret of [encodedId, atob(encodedId), encodedNotes, 'Тревога'])
    expect(server.output).not.toContain(secret);
});

test("the public pages need no login, and take the operator's files", async ({ page, launch }) => {
  const server = await launch();
  for (const [path, title, sections] of [
    ['/PrivacyPolicy', 'Privacy Policy', 9],
    ['/icon-help', 'Emotions and Their Definitions', 9],
    ['/TermsAndCondition', 'Terms and Conditions', 0],
    ['/FAQ', 'FAQ', 0],
    ['/Primer', 'Primer', 0],
  ]) {
    await page.goto(server.url + path);
    await expect(heading(page, title)).toBeVisible();
    await expect(page.getByRole('heading', { level: 2 })).toHaveCount(sections);
    if (sections > 0) expect(await violations(page)).toEqual([]);
  }
  await expect(page.getByText('No primer is installed.')).toBeVisible();

  const folder = join(server.environment.DATA_DIR, 'pages');
  mkdirSync(folder);
  writeFileSync(join(folder, 'privacy.md'), '## Ours\n\n<i>plain</i> [click](javascript:alert(1))');
  writeFileSync(join(folder, 'primer.pdf'), '%PDF-1.4\n');
  await page.goto(`${server.url}/PrivacyPolicy`);
  await expect(page.locator('.written')).toHaveText('Ours <i>plain</i> [click](javascript:alert(1))');
  await page.goto(`${server.url}/Primer`);
  await expect(page.locator('iframe')).toHaveCSS('height', '600px');
  const pdf = await page.request.get(server.url + (await page.locator('iframe').getAttribute('src')));
  expect(pdf.headers()).toMatchObject({ 'content-type': 'application/pdf', 'x-frame-options': 'SAMEORIGIN' });
});
