/** Translations, order and drafts, as an editor works with them. */
import { button, expect, test, toast, violations } from '../support/browser';
import { clipboard } from '../support/dialogs';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const titles = (page) => page.locator('tbody .opens');
const group = (page, name) => page.getByRole('group', { name, exact: true });
const rowOf = (page, title) => page.getByRole('row').filter({ has: page.getByRole('link', { name: title }) });

async function choose(page, title, action) {
  await rowOf(page, title).getByRole('button', { name: /^More/ }).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

test('languages stand side by side in the form, and a list and its pickers are in the reader’s', async ({
  page,
  open,
  admin,
}) => {
  const awe = await admin.create('/emotion', { title: 'Lang awe' });
  await open('/emotions/create?filter={"q":"Lang"}');
  await page.getByRole('textbox', { name: 'Title' }).fill('Lang calm');
  const russian = group(page, 'Title').getByRole('textbox', { name: 'In Russian' });
  await russian.fill('я'.repeat(41));
  await expect(group(page, 'Title')).toContainText('the limit is 40 characters');
  await russian.fill('Покой');
  expect(await violations(page)).toEqual([]);
  await button(page, 'Save').click();
  await expect(titles(page)).toHaveText(['Lang calm', 'Lang awe']);

  await page.evaluate(() => localStorage.setItem('locale', 'ru'));
  await page.reload();
  await expect(titles(page)).toHaveText(['Покой', 'Lang awe']);
  // A cell edits the language that it shows, and leaves the other alone.
  await titles(page).last().focus();
  await page.keyboard.press('F2');
  const editor = page.getByRole('textbox', { name: 'Название (русский)' });
  await editor.press('Escape');
  await page.keyboard.press('Control+c');
  await expect.poll(() => clipboard(page)).toBe('Lang awe');
  await page.keyboard.press('F2');
  await editor.fill('покой');
  await editor.press('Enter');
  await expect(rowOf(page, 'Покой').or(page.getByRole('alert')).last()).toContainText('уже');
  await page.locator(`[data-id="${awe.id}"] > [data-field="title_ru"]`).press('F2');
  await editor.fill('Трепет');
  await editor.press('Enter');
  await expect(titles(page)).toHaveText(['Покой', 'Трепет']);
  expect((await admin.get(`/emotion/${awe.id}`)).response).toMatchObject({
    title: 'Lang awe',
    translations: { ru: { title: 'Трепет' } },
  });

  await open('/Feelings/create?filter={"q":"Lang"}');
  await page.getByRole('textbox', { name: 'Название' }).fill('Lang hush');
  await page.getByRole('dialog').getByRole('combobox', { name: 'Эмоция' }).fill('треп');
  await page.getByRole('option', { name: 'Трепет' }).click();
  await button(page, 'Сохранить').click();
  await expect(rowOf(page, 'Lang hush')).toContainText('Трепет');
  await titles(page).click();
  await expect(page.getByRole('dialog').getByRole('combobox', { name: 'Эмоция' })).toHaveValue('Трепет');
});

test('rows move by drag, keyboard and menu, also to another page', async ({ page, open, admin }) => {
  const { id: emotionId } = await admin.create('/emotion', { title: 'Ordered' });
  for (const title of 'ABCDEF') await admin.create('/second-emotion', { title, emotionId });
  const stored = async () =>
    (await admin.get(`/second-emotion?emotionId=${emotionId}&sort=position`)).response.rows
      .map(({ title }) => title)
      .join('');
  async function expectOrder(all, shown) {
    await expect(titles(page)).toHaveText([...shown]);
    await expect.poll(stored).toBe(all);
  }
  const grip = (title) => button(page, `Move: ${title}`);

  await open('/Feelings?perPage=4');
  await button(page, 'Reorder').click();
  await page.getByRole('dialog').getByRole('combobox', { name: 'Emotion' }).fill('Ordered');
  await page.getByRole('option', { name: 'Ordered' }).click();
  await expectOrder('ABCDEF', 'ABCD');

  await grip('A').dragTo(titles(page).nth(2));
  await expectOrder('BCADEF', 'BCAD');
  await grip('D').dragTo(titles(page).first());
  await expectOrder('DBCAEF', 'DBCA');

  await grip('B').focus();
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await expectOrder('DCABEF', 'DCAB');
  await page.keyboard.press('ArrowDown');
  await expectOrder('DCAEBF', 'BF');
  await expect(grip('B')).toBeFocused();
  expect(await violations(page)).toEqual([]);

  await choose(page, 'F', 'Move up');
  await expectOrder('DCAEFB', 'FB');
  await choose(page, 'B', 'Move to…');
  await page.getByRole('textbox', { name: 'Position' }).fill('7');
  await expect(page.getByRole('dialog')).toContainText('from 1 to 6');
  await page.getByRole('textbox', { name: 'Position' }).fill('2');
  await button(page, 'Move').click();
  await expectOrder('DBCAEF', 'DBCA');

  await page.route('**/move', (route) => route.abort());
  await grip('D').press('ArrowDown');
  await expect(toast(page)).toBeVisible();
  await expectOrder('DBCAEF', 'DBCA');
});

test('a row is drafted, scheduled, published and withdrawn', async ({ page, open, admin }) => {
  await admin.create('/whatINeed', { title: 'State old' });
  await open('/whatineed/create?filter={"q":"State"}');
  await page.getByRole('textbox', { name: 'Title' }).fill('State new');
  await expect(page.getByRole('radio', { name: 'Published' })).toBeChecked();
  await page.getByRole('radio', { name: 'Draft' }).check();
  await button(page, 'Save').click();
  const badges = page.locator('tbody .badge');
  await expect(badges).toHaveText(['Draft', 'Published']);

  await button(page, 'Edit: State new').click();
  await page.getByRole('radio', { name: 'Scheduled' }).check();
  await expect(page.getByRole('textbox', { name: 'Published at' })).toHaveValue(/09:00$/);
  await button(page, 'Save').click();
  await expect(badges).toHaveText(['Scheduled', 'Published']);

  await choose(page, 'State new', 'Publish');
  await expect(badges).toHaveText(['Published', 'Published']);
  await choose(page, 'State old', 'Unpublish');
  await expect(badges).toHaveText(['Published', 'Draft']);

  for (const [action, badge] of [
    ['Unpublish', 'Draft'],
    ['Publish', 'Published'],
  ]) {
    await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
    await button(group(page, 'Selection'), action).click();
    await button(page.getByRole('dialog', { name: `${action} 2 records` }), action).click();
    await button(page.getByRole('dialog'), 'Close').click();
    await expect(badges).toHaveText([badge, badge]);
  }
});
