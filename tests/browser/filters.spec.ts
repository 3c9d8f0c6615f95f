import sharp from 'sharp';
import { button, expect, openAs, test, toast, violations } from '../support/browser';
import { dialog, link, pick } from '../support/dialogs';
import { picture } from '../support/media';
import { accountWith } from '../support/people';
import { entityNamed } from '../support/project';

const titles = (page) => page.locator('tbody .opens');
const chips = (page) => page.getByRole('list', { name: 'Filters in force' }).getByRole('listitem');

async function select(page, label, name) {
  await dialog(page).getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name, exact: true }).click();
}

async function ask(page, field, condition) {
  await button(page, 'Add a filter').click();
  await select(page, 'Field', field);
  await select(page, 'Condition', condition);
}

test('any field is asked about, the filters are joined by any, and a shared view stays relative', async ({
  page,
  server,
  admin,
  open,
}) => {
  const parents = {};
  for (const title of ['Asked joy', 'Asked fear', 'Asked rage'])
    parents[title] = await admin.create('/emotion', { title });
  for (const [title, parent, description] of [
    ['Asked glee', 'Asked joy', null],
    ['Asked dread', 'Asked fear', 'Cold hands'],
    ['Asked fury', 'Asked rage', null],
    ['Asked spite', 'Asked rage', 'Slow'],
  ])
    await admin.create('/second-emotion', { title, description, emotionId: parents[parent].id });
  const colleague = await accountWith(server, admin, {
    name: 'Askers',
    scope: 'all',
    permissions: { secondEmotion: ['read'] },
  });
  await open(`/Feelings?sort=id&order=ASC&filter=${encodeURIComponent('{"q":"asked"}')}`);
  await button(page, 'Filters').click();

  await ask(page, 'Description', 'is empty');
  await button(page, 'Apply').click();
  await expect(titles(page)).toHaveText(['Asked glee', 'Asked fury']);
  await ask(page, 'Emotion', 'is any of');
  await button(page, 'Apply').click();
  await expect(dialog(page).getByRole('alert')).toHaveText('Enter or choose a value.');
  for (const name of ['Asked joy', 'Asked fear']) await pick(page, 'Value', name);
  expect(await violations(page)).toEqual([]);
  await button(page, 'Apply').click();
  await expect(chips(page)).toHaveText(['Description is empty', 'Emotion is any of Asked joy, Asked fear']);
  await expect(titles(page)).toHaveText(['Asked glee']);
  await button(page, 'Match any').click();
  await expect(titles(page)).toHaveText(['Asked glee', 'Asked dread', 'Asked fury']);
  expect(await violations(page)).toEqual([]);

  await button(page, 'Emotion is any of Asked joy, Asked fear').click();
  await select(page, 'Condition', 'is not');
  await button(page, 'Apply').click();
  await expect(titles(page)).toHaveText(['Asked glee', 'Asked fury', 'Asked spite']);
  await button(chips(page).last(), 'Remove the filter').click();
  await expect(chips(page)).toHaveCount(1);

  await ask(page, 'Created', 'is in a range');
  await dialog(page).getByLabel('Created from').fill('01/01/2020');
  await dialog(page).getByLabel('Created to').fill('31/02/2020');
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByLabel('Created to')).toHaveAttribute('aria-invalid', 'true');
  await select(page, 'Condition', 'is relative to today');
  await button(page, 'Apply').click();
  await expect(chips(page)).toHaveText(['Description is empty', 'Created: last 7 days']);
  await button(page, 'Saved views').click();
  await select(page, 'Save for', 'Askers');
  await page.getByLabel('Name of the view').fill('New and bare');
  await page.keyboard.press('Enter');
  await expect(link(dialog(page), 'New and bare')).toBeVisible();

  await openAs(page, server, colleague, '/Feelings');
  await button(page, 'Saved views').click();
  await link(page, 'New and bare').click();
  await expect(titles(page)).toHaveText(['Asked glee', 'Asked fury']);
  // Eight days ago by the server's clock, the same view did not yet reach today.
  const date = new Date(Date.now() - 8 * 24 * 3_600_000).toUTCString();
  await page.route(/\/api\/|config\.json/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), date } });
  });
  await page.reload();
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a nested list keeps its parent under any', async ({ page, admin, open }) => {
  const clients = [];
  for (const [index, name] of ['Any north', 'Any south'].entries()) {
    clients.push(await admin.create('/client', { name }));
    for (const last of [1, 2, 3])
      await admin.create('/white-listed-ip', { clientId: clients[index].id, ipaddress: `10.77.${index}.${last}` });
  }
  const filter = encodeURIComponent(
    JSON.stringify({ match: 'any', ipaddress_contains: '77.0.1', ipaddress: '10.77.1.2' }),
  );
  await open(`/whitelisted-ips?filter=${filter}`);
  await expect(page.getByText('Total: 2')).toBeVisible();
  await open(
    `${entityNamed('whitelistedIp').nested[0].routes[0].replace(':clientId', clients[0].id)}?filter=${filter}`,
  );
  await expect(titles(page)).toHaveText(['10.77.0.1']);
});

test('details list what uses a record, and a refused delete leads there', async ({ page, admin, open }) => {
  const { id } = await admin.create('/emotion', { title: 'Held' });
  for (const title of ['Holder one', 'Holder two']) await admin.create('/second-emotion', { title, emotionId: id });
  await open(`/emotions/${id}?filter=${encodeURIComponent('{"q":"held"}')}`);
  await expect(page.getByRole('region', { name: 'Used by' }).getByRole('listitem')).toHaveText(['Feelings 2']);
  await button(page, 'Close').click();

  await button(page, 'Delete: Held').click();
  await expect(button(dialog(page), 'Show what uses it')).toBeVisible();
  await button(page, 'OK').click();
  await button(toast(page), 'Show what uses it').click();
  await link(page.getByRole('dialog', { name: 'What uses Held' }), 'Feelings').click();
  await expect(chips(page)).toHaveText(['Emotion is Held']);
  await expect(page.getByText('Total: 2')).toBeVisible();
});

const icon = () =>
  sharp({ create: { width: 256, height: 256, channels: 4, background: { r: 40, g: 90, b: 200, alpha: 0.5 } } })
    .png()
    .toBuffer();

async function stored(server, record) {
  const answer = await fetch(new URL(record.image, server.url));
  const { format, width, height, hasAlpha } = await sharp(Buffer.from(await answer.arrayBuffer())).metadata();
  return { format, width, height, hasAlpha };
}

const ICON = { format: 'png', width: 256, height: 256, hasAlpha: true };

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (given) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of given)
        transfer.items.add(new File([new Uint8Array(bytes)], name, { type: 'image/png' }));
      return transfer;
    },
    files.map(([name, bytes]) => [name, [...bytes]]),
  );
  for (const type of ['dragover', 'drop']) await page.getByRole('main').dispatchEvent(type, { dataTransfer });
}

/** Playwright's own routes cannot pass an upload on. */
async function loseNextAnswer(page, urlPattern) {
  const browser = await page.context().newCDPSession(page);
  browser.once('Fetch.requestPaused', async ({ requestId }) => {
    await browser.send('Fetch.failRequest', { requestId, errorReason: 'Failed' });
    await browser.send('Fetch.disable');
  });
  await browser.send('Fetch.enable', { patterns: [{ urlPattern, requestStage: 'Response' }] });
}

test('ten dropped files become nine rows, and the refused one is tried again by itself', async ({
  page,
  server,
  admin,
  open,
}) => {
  const emotion = await admin.create('/emotion', { title: 'Dropped on' });
  await admin.create('/second-emotion', { title: 'drop 4', emotionId: emotion.id });
  const photo = Buffer.from(await (await picture()).arrayBuffer());
  const files = Array.from({ length: 9 }, (_, index) => [`drop_${index + 1}.png`, photo]);
  const rows = async () => (await admin.get(`/second-emotion?emotionId=${emotion.id}&sort=id`)).response.rows.slice(1);
  await open(`/Feelings?filter=${encodeURIComponent('{"q":"drop"}')}`);
  await expect(button(page, 'Add files')).toBeVisible();
  await drop(page, [...files, ['drop icon.png', await icon()]]);

  await button(page, 'Upload 10 files').click();
  await expect(dialog(page).getByRole('combobox', { name: 'Emotion' })).toHaveAttribute('aria-invalid', 'true');
  await pick(page, 'Emotion', 'Dropped on');
  await button(page, 'Upload 10 files').click();
  await expect(dialog(page).getByRole('status')).toHaveText('Done: 9 of 10. Refused: 1.');
  await expect(dialog(page).getByRole('listitem').nth(3)).toContainText('already exists');
  expect(await violations(page)).toEqual([]);
  expect((await rows()).map(({ title }) => title.slice(5))).toEqual([...'12356789', 'icon']);
  expect(await stored(server, (await rows()).at(-1))).toEqual(ICON);

  // The row is stored but its answer is lost, so the next try must not store it twice.
  await page.getByLabel('Title: drop_4.png').fill('drop four');
  await loseNextAnswer(page, '*/second-emotion');
  await button(page, 'Try again: drop_4.png').click();
  await expect(dialog(page).getByRole('alert')).toContainText('cannot be reached');
  await button(page, 'Try again: drop_4.png').click();
  await expect(dialog(page).getByRole('status')).toHaveText('Done: 10 of 10.');
  await button(page, 'Close').click();
  await expect(page.getByText('Total: 11')).toBeVisible();
});

test('the button takes files too, and a form lets the crop be skipped', async ({ page, server, admin, open }) => {
  const file = { name: 'chosen icon.png', mimeType: 'image/png', buffer: await icon() };
  const image = async (title) => stored(server, (await admin.get(`/gallery?title=${title}`)).response.rows[0]);
  await open('/gallery');
  await button(page, 'Add files').click();
  const notes = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('No picture') };
  await dialog(page).locator('input[type=file]').setInputFiles([file, notes]);
  await expect(dialog(page).getByRole('alert')).toHaveText('This list takes only: pictures');
  await button(page, 'Crop: chosen icon.png').click();
  await button(page, 'Largest area').click();
  await button(page, 'Crop').click();
  await expect(page.getByRole('dialog', { name: 'Crop the image' })).toBeHidden();
  await button(page, 'Upload 1 file').click();
  await expect(dialog(page).getByRole('status')).toHaveText('Done: 1 of 2. Refused: 1.');
  expect(await image('chosen icon')).toEqual({ ...ICON, height: 144 });
  await button(page, 'Close').click();

  await button(page, 'Create').click();
  await dialog(page).locator('input[name=title]').fill('Whole icon');
  await dialog(page).locator('input[type=file]').setInputFiles(file);
  await button(page, 'Skip the crop').click();
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Created');
  expect(await image('Whole icon')).toEqual(ICON);
});
