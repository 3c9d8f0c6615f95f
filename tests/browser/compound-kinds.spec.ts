import { ADMIN, signIn } from '../support/api';
import { test as base, button, expect, openAs, violations } from '../support/browser';
import { wav } from '../support/media';
import { startProcess } from '../support/process';
import { describedWith, fixtureEntities, workshop } from '../support/workshop';

const test = base.extend({
  studio: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await startProcess(
        {},
        workshop(describedWith({ 'compound.yaml': fixtureEntities['compound.yaml'] })),
      );
      await use({ server, editor: await signIn(server.url, ADMIN) });
      await server.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const box = (scope, name) => scope.getByRole('textbox', { name, exact: true });
const group = (scope, name) => scope.getByRole('group', { name, exact: true });
const upload = (name, content = name) => ({ name, mimeType: '', buffer: Buffer.from(content) });

async function save(page) {
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('money, times, choices, a sound and files are filled in, shown and changed', async ({ page, studio }) => {
  const { server, editor } = studio;
  await openAs(page, server, editor, '/compounds/create');
  await box(page, 'Title').fill('Evening');
  const schedule = group(page, 'Schedule');
  await box(schedule, 'Starts at').fill('7:30 pm');
  await box(schedule, 'Length').fill('90');
  await expect(box(schedule, 'Length')).toHaveAccessibleDescription(/with their units/);
  await box(schedule, 'Length').fill('1h30m');
  await box(schedule, 'Price').fill('19,99');
  await schedule.getByLabel('Currency').fill('jpy');
  await expect(box(schedule, 'Price')).toHaveAccessibleDescription('Enter an amount such as 1250');
  await schedule.getByLabel('Currency').fill('eur');
  await box(page, 'Fee').fill('-1');
  await expect(box(page, 'Fee')).toHaveAccessibleDescription('Must be at least 0.00 EUR');
  await box(page, 'Fee').clear();
  await page.getByRole('combobox', { name: 'Moods' }).click();
  await page.getByRole('option', { name: 'Tense' }).click();
  await page.locator('input[name=recording]').setInputFiles(upload('calm.wav', wav(1)));
  await page.locator('input[name=handouts]').setInputFiles([upload('a.txt'), upload('b.txt')]);
  await save(page);

  const row = page.getByRole('row', { name: /Evening/ });
  await expect(row).toContainText('€19.9919:301 h 30 minTense');
  await button(row, 'Play: calm.wav').click();
  await expect(page.locator('audio')).toHaveJSProperty('duration', 1);

  const [{ id }] = (await editor.get('/compound?q=Evening')).response.rows;
  await page.goto(`${server.url}/compounds/edit/${id}`);
  await button(page, 'Move up: b.txt').click();
  await page.locator('input[name=handouts]').setInputFiles(upload('c.txt'));
  await button(page, 'Remove: a.txt').click();
  await save(page);
  expect((await editor.get(`/compound/${id}`)).response).toMatchObject({
    price: { amount: 1999, currency: 'EUR' },
    fee: null,
    venue: null,
    length: 'PT1H30M',
    handoutsInfo: [{ name: 'b.txt' }, { name: 'c.txt' }],
  });
});

test('a repeating group is added to, reordered and cut, and an error names its item', async ({ page, studio }) => {
  const { server, editor } = studio;
  const { id } = await editor.create('/compound', {
    title: 'Quiz',
    questions: [{ text: 'Sleep?' }, { text: 'Mood?' }],
  });
  await openAs(page, server, editor, `/compounds/edit/${id}`);
  await button(page, 'Add: Question').click();
  await page.keyboard.type('Energy?');
  await button(group(page, 'Question 3'), 'Add: Answer').click();
  await page.keyboard.type('Low');
  await expect(page.locator('[aria-invalid=true]')).toHaveCount(0);

  await button(page, 'Save').click();
  await expect(group(page, 'Questions')).toHaveAccessibleDescription(
    'Question 3, Answers, Answer 1, Points: This field is required',
  );
  await expect(box(page, 'Points')).toBeFocused();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.type('2');

  await button(page, 'Move up: Question 3').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(box(group(page, 'Question 1'), 'Text')).toHaveValue('Energy?');
  await button(page, 'Remove: Question 1').click();
  await button(page, 'Undo').click();
  await button(page, 'Remove: Question 2').click();
  await save(page);
  expect((await editor.get(`/compound/${id}`)).response.questions).toEqual([
    { text: 'Energy?', weight: 1, answers: [{ wording: 'Low', points: 2 }] },
    { text: 'Mood?', weight: 1 },
  ]);
});

test('the first item of an empty list takes what is typed at once', async ({ page, studio }) => {
  await openAs(page, studio.server, studio.editor, '/compounds/create');
  await button(page, 'Add: Question').click();
  await page.keyboard.type('How did you sleep?');
  await expect(box(page, 'Text')).toHaveValue('How did you sleep?');
});

test('formatted text is stored as Markdown, and opening it loses nothing', async ({ page, studio }) => {
  const { server, editor } = studio;
  const written = 'Setext\n======\n\n* __one__\n* two';
  const { id } = await editor.create('/compound', { title: 'Lesson', notes: written });
  const stored = async () => (await editor.get(`/compound/${id}`)).response.notes;
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await openAs(page, server, editor, '/compounds?q=Lesson');
  await expect(page.getByRole('row', { name: /Lesson/ })).toContainText('two');
  expect(scripts.filter((url) => /Markdown(?:Input|View)/.test(url))).toEqual([]);

  const notes = box(page, 'Notes');
  const reopen = () => page.goto(`${server.url}/compounds/edit/${id}`);
  await reopen();
  await notes.locator('strong').click();
  await save(page);
  expect(await stored()).toBe(written);

  await reopen();
  await notes.click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('<script>alert(1)</script> ');
  await button(page, 'Bold').click();
  await page.keyboard.type('Breathe');
  await button(page, 'Bold').click();
  await page.keyboard.press('Enter');
  await button(page, 'Bulleted list').click();
  await button(page, 'Link').click();
  await box(page, 'Address').fill('https://example.org');
  await page.keyboard.press('Enter');
  await expect(notes.getByRole('link')).toBeVisible();
  await save(page);
  expect(await stored()).toBe(
    '\\<script>alert(1)\\</script> **Breathe**\n\n- [https://example.org](https://example.org)',
  );

  const table = '| a |\n| - |\n| <b>b</b> |';
  await editor.put(`/compound/${id}`, { notes: table });
  await reopen();
  await expect(notes).toHaveAccessibleDescription(/edited as Markdown/);
  await notes.press('ControlOrMeta+End');
  await page.keyboard.type('\n| c |');
  await save(page);
  expect(await stored()).toBe(`${table}\n| c |`);
  await page.goto(`${server.url}/compounds/${id}`);
  await expect(page.getByRole('dialog').getByRole('cell', { name: '<b>b</b>' })).toBeVisible();
});

test('money is edited in its cell, and formatted text in the form', async ({ page, studio }) => {
  const { server, editor } = studio;
  const { id } = await editor.create('/compound', { title: 'Cells', price: { amount: 500, currency: 'EUR' } });
  const cell = (field) => page.locator(`[data-id="${id}"] > [data-field="${field}"]`);
  const stored = async () => (await editor.get(`/compound/${id}`)).response;
  await openAs(page, server, editor, '/compounds');

  await cell('price').click();
  await page.keyboard.type('7x');
  await expect(box(page, 'Price')).toHaveValue('7x');
  await page.getByRole('searchbox').click();
  await expect(cell('price')).toHaveText('7x EUREnter an amount such as 12.50');
  await cell('price').dblclick();
  await expect(box(page, 'Price')).toHaveValue('7x');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expect.poll(stored).toMatchObject({ price: { amount: 700, currency: 'EUR' } });

  await cell('notes').click();
  await page.keyboard.type('Breathe');
  await expect(page.getByText('This is edited in the form')).toBeVisible();
  await page.keyboard.press('F2');
  await expect(box(page, 'Title')).toHaveValue('Cells');
});
