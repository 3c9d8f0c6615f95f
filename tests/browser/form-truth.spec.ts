import { button, expect, holdBack, test, toast, violations } from '../support/browser';

const field = (page, name) => page.getByRole('dialog').getByRole('textbox', { name });

test.use({ locale: 'en-US', timezoneId: 'America/New_York' });

test('a date and time is read day first, a date alone ends that day, and half of one is refused', async ({
  page,
  open,
  admin,
}) => {
  await page.addInitScript(() => delete (HTMLInputElement.prototype as Partial<HTMLInputElement>).showPicker);
  await open('/ip-firewall');
  await button(page, 'Create').click();
  await page.locator('input[name=ipaddress]').fill('203.0.113.77');
  const expiry = page.locator('input[name=expiry]');
  await expiry.fill('05/01/2097 10:');
  await button(page, 'Save').click();
  await expect(expiry).toHaveAccessibleDescription(/^Enter a real date/);
  await expect(expiry).toBeFocused();
  await button(page, 'Open the calendar').click();
  await page.locator('.calendar input').fill('2097-01-05');
  await expect(expiry).toHaveValue('05/01/2097');
  expect(await violations(page)).toEqual([]);
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Created');
  expect((await admin.get('/ipfilter?q=203.0.113.77')).response.items).toMatchObject([
    { expiry: '2097-01-06T04:59:59.999Z' },
  ]);

  await page.goBack();
  await expect(page).toHaveURL(/ip-firewall$/);
});

test('a picker takes what was typed and nothing else, and namesakes name their parent', async ({
  page,
  open,
  admin,
}) => {
  const ids = {};
  for (const title of ['A sad day', 'Dread', 'Sad']) ids[title] = (await admin.create('/emotion', { title })).id;
  for (const parent of ['Dread', 'Sad'])
    await admin.create('/second-emotion', { title: 'Anxious', emotionId: ids[parent] });

  await open('/Feelings/create');
  await field(page, 'Title').fill('Blue');
  const emotion = page.getByRole('combobox', { name: 'Emotion' });
  await emotion.click();
  await expect(page.getByRole('option', { name: 'Dread' })).toBeVisible();
  await page.keyboard.type('Sad\n');
  await expect(page.getByRole('listbox')).toBeHidden();
  await expect(emotion).toHaveValue('Sad');
  await emotion.fill('a sad');
  await emotion.press('Enter');
  await expect(emotion).toHaveValue('A sad day');
  await emotion.click();
  await expect(page.getByRole('option', { name: 'Dread' })).toBeVisible();
  await emotion.fill('Sad');
  await expect(page.getByRole('option')).toHaveText(['Sad', 'A sad day']);
  await emotion.press('Enter');
  await expect(emotion).toHaveValue('Sad');
  await emotion.fill('No such mood');
  await button(page, 'Save').click();
  await expect(emotion).toHaveAccessibleDescription('Choose from the list, or clear the text');
  await emotion.fill('sad');
  await field(page, 'Title').focus();
  await expect(emotion).toHaveValue('Sad');
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Created: Blue');
  expect((await admin.get('/second-emotion?q=Blue')).response.rows).toMatchObject([{ emotionId: ids['Sad'] }]);

  await open('/Experience/create');
  await page.getByRole('combobox', { name: 'Feeling' }).fill('Anxious');
  await expect(page.getByRole('option')).toHaveText(['Anxious (Dread)', 'Anxious (Sad)']);
  const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');
  await page.locator('input[name=image]').setInputFiles({ name: 'IMG_1.jpg', mimeType: 'image/jpeg', buffer: heic });
  await expect(toast(page)).toContainText('HEIC');

  await open('/emotions');
  await button(page, 'Jump to').click();
  await page.getByRole('combobox', { name: 'Jump to' }).fill('Anxious');
  await expect(page.getByRole('option', { name: /Feeling$/ })).toHaveText([
    'Anxious (Sad) Feeling',
    'Anxious (Dread) Feeling',
  ]);
});

test('a save whose answer is lost is stored once, with what was changed before trying again', async ({
  page,
  open,
  admin,
}) => {
  const loseAnswer = (method) =>
    page.route('**/api/v1/whatICanDo{,/*}', async function lose(route) {
      if (route.request().method() !== method) return route.fallback();
      await route.fetch();
      await route.abort();
      await page.unroute('**/api/v1/whatICanDo{,/*}', lose);
    });
  const stored = async () => (await admin.get('/whatICanDo?q=Unanswered')).response.rows.map(({ title }) => title);
  await open('/whatICanDo/create');
  await field(page, 'Title').fill('Unanswered');
  await loseAnswer('POST');
  await button(page, 'Save').click();
  await expect(button(page, 'Try again')).toBeEnabled();
  await field(page, 'Title').fill('Unanswered once');
  await button(page, 'Try again').click();
  await expect(toast(page)).toHaveText('Created: Unanswered once');
  expect(await stored()).toEqual(['Unanswered once']);

  await button(page, 'Edit: Unanswered once').click();
  await field(page, 'Title').fill('Unanswered twice');
  await loseAnswer('PUT');
  await button(page, 'Save').click();
  await button(page, 'Try again').click();
  await expect(toast(page)).toHaveText('Updated: Unanswered twice');
  expect(await stored()).toEqual(['Unanswered twice']);
});

test("a dialog of links keeps a colleague's addition, and asks before its own is discarded", async ({
  page,
  open,
  admin,
}) => {
  const software = {};
  for (const name of ['Dropped', 'Theirs', 'Ours'])
    software[name] = (await admin.create('/client-platform', { name, code: name })).id;
  const { id: clientId } = await admin.create('/client', { name: 'Linked' });
  const assign = (...names) =>
    admin.create('/clients-software-submodule', { clientId, softwares: names.map((name) => software[name]) });
  await assign('Dropped');
  await open(`/client/${clientId}/softwares`);
  await button(page, 'Assign software').click();
  const picker = page.getByRole('combobox', { name: 'Assigned software' });
  await picker.press('Backspace');
  await assign('Dropped', 'Theirs');
  await picker.fill('Ours');
  await page.getByRole('option', { name: 'Ours' }).click();
  await page.mouse.click(5, 5);
  await button(page.getByRole('dialog', { name: 'Discard your changes?' }), 'Abort').click();
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Updated: Linked');
  expect((await admin.get(`/client/${clientId}`)).response.softwareIds).toEqual([software['Ours'], software['Theirs']]);
});

test('a search that fails or is cut short says so, an early Enter waits for it, and Reset clears unpicked text', async ({
  page,
  open,
  admin,
}) => {
  const { id: emotionId } = await admin.create('/emotion', { title: 'Zest' });
  const made = [];
  for (const letter of 'abcdef')
    made.push(await admin.create('/second-emotion', { title: `Zeal ${letter}`, emotionId }));
  await open(`/Feelings/edit/${made[0].id}`);
  const emotion = page.getByRole('combobox', { name: 'Emotion' });
  await page.route(/api\/v1\/(emotion|search)\?.*q=Lost/, (route) => route.abort());
  await emotion.fill('Lost');
  await expect(page.getByText('The server cannot be reached')).toBeVisible();
  await field(page, 'Title').focus();
  await button(page, 'Reset').click();
  await expect(emotion).toHaveValue('Zest');
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Updated: Zeal a');

  await page.keyboard.press('Control+K');
  const [jump, status] = [
    page.getByRole('combobox', { name: 'Jump to' }),
    page.getByRole('dialog').getByRole('status'),
  ];
  await jump.fill('Lost');
  await expect(status).toContainText('The server cannot be reached');
  await jump.fill('Zeal');
  await expect(status).toContainText('Only the first few');
  const release = await holdBack(page, /search\?q=Zest/);
  await jump.fill('Zest');
  await jump.press('Enter');
  release();
  await expect(page).toHaveURL(new RegExp(`/emotions/edit/${emotionId}$`));
});
