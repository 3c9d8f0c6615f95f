import { button, expect, test, toast, violations } from '../support/browser';
import { clipboard, dialog } from '../support/dialogs';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const SOFTWARE = '/client-platform';

const cell = (page, { id }, field) => page.locator(`[data-id="${id}"] > [data-field="${field}"]`);
const editor = (page) => page.locator('.cell-editor');

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Makes software named `<word> 1` and so on, and opens the list of just those. */
async function listOf(word, count, { admin, open }, query = '') {
  const rows = [];
  for (let number = 1; number <= count; number++)
    rows.push(await admin.create(SOFTWARE, { name: `${word} ${number}` }));
  await open(`/software?sort=name&order=ASC&filter=${encodeURIComponent(JSON.stringify({ q: word }))}${query}`);
  const stored = async (...fields) => {
    const records = await Promise.all(rows.map(async ({ id }) => (await admin.get(`${SOFTWARE}/${id}`)).response));
    return records.map((record) => fields.map((field) => record[field] ?? '').join('|'));
  };
  return { rows, stored };
}

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await press(page, 'Control+v');
}

test('fifteen cells are edited by keyboard alone, and the last are undone', async ({ page, admin, open }) => {
  const { rows, stored } = await listOf('Keys', 5, { admin, open });
  await page.getByRole('region', { name: 'Software' }).focus();
  await press(page, 'ArrowDown');
  await expect(cell(page, rows[0], 'name')).toBeFocused();

  // Nothing waits for a save. Each new name sorts last, and still no row moves.
  for (const number of [1, 2, 3, 4, 5]) {
    await press(page, 'F2', 'Backspace');
    await page.keyboard.type(`z${number}`);
    await press(page, 'Tab');
    await page.keyboard.type(`K-${number}`);
    await press(page, 'Tab');
    await page.keyboard.type(`Type ${number}`);
    await press(page, 'Enter');
    await expect(cell(page, rows[Math.min(number, 4)], 'type')).toBeFocused();
    if (number < 5) await press(page, 'Home');
  }
  const edited = [1, 2, 3, 4, 5].map((number) => `Keys z${number}|K-${number}|Type ${number}`);
  await expect.poll(() => stored('name', 'code', 'type')).toEqual(edited);

  await page.keyboard.type('dropped');
  await press(page, 'Escape', 'Control+z', 'Control+z');
  await expect.poll(() => stored('name', 'code', 'type')).toEqual([...edited.slice(0, 4), 'Keys z5||']);
  await expect(cell(page, rows[4], 'code')).toBeFocused();
  await press(page, 'Control+Shift+z');
  await expect(cell(page, rows[4], 'code')).toHaveText('K-5');
});

test('a refusal stays on its cell with what was typed, and axe passes in both themes', async ({
  page,
  admin,
  open,
}) => {
  const { rows, stored } = await listOf('Refused', 2, { admin, open });
  for (const theme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme: theme });
    await page.reload();
    const name = cell(page, rows[0], 'name');
    await name.getByRole('link').dblclick();
    await editor(page).getByRole('textbox', { name: 'Name' }).fill('Refused 2');
    await press(page, 'Enter');
    await expect(name).toContainText('Refused 2');
    await expect(name.getByRole('alert')).toContainText('already exists');

    await cell(page, rows[1], 'expiryDate').click();
    await page.keyboard.type('31/02/2099');
    await press(page, 'Enter');
    await expect(editor(page).getByRole('textbox')).toHaveAttribute('aria-invalid', 'true');
    await expect(editor(page).getByRole('textbox')).toBeFocused();
    expect(await violations(page)).toEqual([]);
    if (theme === 'light') await press(page, 'Escape', 'Control+Home', 'Escape');
  }

  // Both outlast a click elsewhere and a search that empties the list.
  await page.getByRole('searchbox').click();
  await page.getByRole('searchbox').fill('no such name');
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await expect(page.getByRole('group', { name: 'These cells are not saved' }).getByRole('listitem')).toHaveCount(2);
  await page.getByRole('searchbox').fill('Refused');
  await cell(page, rows[1], 'expiryDate').dblclick();
  await expect(editor(page).getByRole('textbox')).toHaveValue('31/02/2099');
  await editor(page).getByRole('textbox').fill('28.2.2099');
  await press(page, 'Enter', 'Control+Home', 'F2');
  await page.keyboard.type('b');
  await press(page, 'Enter');
  await expect.poll(() => stored('name', 'expiryDate')).toEqual(['Refused 2b|', 'Refused 2|2099-02-28']);
});

test("a colleague's change under an open cell is neither lost nor overwritten unseen", async ({
  page,
  admin,
  open,
}) => {
  let isConnected = false;
  await page.routeWebSocket(/socket/, (socket) => isConnected && socket.connectToServer());
  const { rows, stored } = await listOf('Shared', 1, { admin, open });
  const type = cell(page, rows[0], 'type');
  const colleague = (values) => admin.put(`${SOFTWARE}/${rows[0].id}`, values);

  // No socket tells of these, so it is the server that finds the row stale.
  await type.click();
  await page.keyboard.type('Mine');
  await colleague({ code: 'THEIRS' });
  await press(page, 'Enter');
  await expect.poll(() => stored('code', 'type')).toEqual(['THEIRS|Mine']);

  await page.keyboard.type('Mine again');
  await expect(editor(page).getByRole('textbox')).toHaveValue('Mine again');
  await colleague({ type: 'Theirs' });
  await press(page, 'Enter');
  await expect(type).toHaveText('Mine againSomeone else has changed this to Theirs');
  expect(await stored('type')).toEqual(['Theirs']);
  await press(page, 'F2', 'Enter');
  await expect.poll(() => stored('type')).toEqual(['Mine again']);

  await colleague({ type: 'Later' });
  await press(page, 'Control+z');
  await expect(toast(page)).toContainText('someone else has since edited Type of Shared 1');

  isConnected = true;
  await page.reload();
  await type.click();
  await page.keyboard.type('Half typ');
  await expect(editor(page).getByRole('textbox')).toHaveValue('Half typ');
  await expect(async () => {
    await colleague({ type: `Live ${Date.now()}` });
    await expect(editor(page).getByRole('alert')).toContainText('changed this to Live', { timeout: 3000 });
  }).toPass();
  await expect(editor(page).getByRole('textbox')).toHaveValue('Half typ');
  await press(page, 'Escape');
  await expect(type).toHaveText(/^Live \d+$/);
});

test('a range is copied; a paste with one bad cell stores nothing until that is mended', async ({
  page,
  admin,
  open,
}) => {
  await admin.create('/platform', { name: 'Pasted OS', architecture: 'arm' });
  const { rows, stored } = await listOf('Range', 3, { admin, open });
  await admin.create(SOFTWARE, { name: 'Holds the code', code: 'TAKEN' });
  await cell(page, rows[0], 'code').click();

  await paste(page, 'a\nb\nc\nd');
  await expect(toast(page)).toContainText('Rows copied: 4');
  await paste(page, "R-1\t'=1+1\tpasted os arm\r\nTAKEN\tTwo\t\r\nR-3\tThree\t\r\n");
  await expect(dialog(page).getByRole('status')).toHaveText('Nothing is saved until 1 cell is corrected or left out.');
  await expect(button(page, 'Save')).toBeDisabled();
  await expect(dialog(page).getByRole('textbox', { name: 'Code of Range 2' })).toBeFocused();
  expect(await violations(page)).toEqual([]);
  expect(await stored('code', 'type')).toEqual(['|', '|', '|']);

  await dialog(page).getByRole('textbox').fill('R-2');
  await press(page, 'Enter');
  await expect(dialog(page).getByRole('status')).toHaveText('7 cells will change.');
  await admin.put(`${SOFTWARE}/${rows[2].id}`, { type: 'Theirs' });
  await button(page, 'Save').click();
  await expect(dialog(page).getByRole('cell', { name: 'Theirs' })).toBeVisible();
  expect(await stored('code', 'type')).toEqual(['|', '|', '|Theirs']);
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Changed 7 cells');
  expect(await stored('code', 'type')).toEqual(['R-1|=1+1', 'R-2|Two', 'R-3|Three']);

  await expect(cell(page, rows[0], 'code')).toBeFocused();
  await press(page, 'Shift+ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Control+c');
  expect(await clipboard(page)).toBe("R-1\t'=1+1\tPasted OS arm\nR-2\tTwo\t");
  await press(page, 'Control+z');
  await expect.poll(() => stored('code', 'type', 'platformIds')).toEqual(['||', '||', '|Theirs|']);
});

test("choices, references and switches have their kind's input, and a fixed cell has none", async ({
  page,
  admin,
  open,
}) => {
  const client = await admin.create('/client', { name: 'Cell client' });
  const user = await admin.create('/user', { firstName: 'Cell', lastName: 'Kinds', email: 'cell@example.org' });
  const stored = async () => (await admin.get(`/user/${user.id}`)).response;
  await open('/users');
  await cell(page, user, 'email').click();
  await press(page, 'F2');
  await expect(toast(page)).toHaveText('This cannot be changed here');

  await cell(page, user, 'clientId').click();
  await page.keyboard.type('cell cl');
  await press(page, 'Enter');
  await expect.poll(async () => (await stored()).clientId).toBe(client.id);
  await cell(page, user, 'roleId').dblclick();
  await page.getByRole('option', { name: 'Client' }).click();
  await expect.poll(async () => (await stored()).role.roleName).toBe('client');

  await admin.put('/preferences/software', { columns: ['name', 'allowSignup'] });
  const software = await listOf('Switch', 1, { admin, open });
  await cell(page, software.rows[0], 'allowSignup').click();
  await press(page, 'F2');
  await expect(editor(page).getByRole('switch')).toBeFocused();
  await press(page, 'Space', 'Enter');
  await expect.poll(() => software.stored('allowSignup')).toEqual(['true']);
  await admin.put('/preferences/software', {});
});

test('"Save and next" goes down the list and over the end of a page', async ({ page, admin, open }) => {
  const { stored } = await listOf('Onward', 3, { admin, open }, '&perPage=2');
  await button(page, 'Edit: Onward 1').click();
  for (const number of [1, 2, 3]) {
    const form = page.getByRole('dialog', { name: `Edit: Onward ${number}` });
    await form.getByRole('textbox', { name: 'Type' }).fill(`T${number}`);
    if (number < 3) await button(form, 'Save and next').click();
  }
  await expect(button(page, 'Save and next')).toBeHidden();
  await press(page, 'Enter');
  await expect(page.getByText('3–3 of 3')).toBeVisible();
  await expect.poll(() => stored('type')).toEqual(['T1', 'T2', 'T3']);
});
