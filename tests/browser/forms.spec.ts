import { ADMIN, signIn } from '../support/api';
import { button, expect, openAs, test, toast } from '../support/browser';
import { mp4 } from '../support/media';
import { accountWith } from '../support/people';
import { workshop } from '../support/workshop';

const field = (page, name) => page.getByRole('dialog').getByRole('textbox', { name });

test('a rule is checked on change, and "already exists" clears when the value changes', async ({
  page,
  open,
  admin,
}) => {
  await admin.create('/perception', { title: 'Taken' });
  await open('/PERCEPTION/create');
  await field(page, 'Title').fill('x'.repeat(41));
  await expect(page.getByText('Too long: the limit is 40 characters')).toBeVisible();
  await field(page, 'Title').fill('taken');
  await button(page, 'Save').click();
  await expect(field(page, 'Title')).toHaveAccessibleDescription('This already exists');
  await field(page, 'Title').fill('Free');
  await expect(page.getByText('This already exists')).toBeHidden();
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Created: Free');
});

test('what was typed outlasts a refresh behind it, a 500 and an attempt to leave', async ({ page, open, admin }) => {
  const { id } = await admin.create('/body-sensation', { title: 'Warm' });
  await open(`/body-sensation?bodySensationId=${id}`);
  await field(page, 'Description').fill('Typed with care');
  await admin.create('/body-sensation', { title: 'Newcomer' });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect(page.getByText('Total: 2')).toBeVisible();

  await page.route(`**/body-sensation/${id}`, (route) => route.fulfill({ status: 500, body: 'oops' }), { times: 1 });
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Internal server error');
  await button(page, 'Abort').click();
  await button(page.getByRole('dialog', { name: 'Discard your changes?' }), 'Abort').click();
  await expect(field(page, 'Description')).toHaveValue('Typed with care');
  await button(page, 'Save').click();
  await expect(page.getByRole('cell', { name: 'Typed with care' })).toBeVisible();
});

test('the second of two people to save is told what changed, and loses nothing', async ({ page, open, admin }) => {
  const { id } = await admin.create('/whatINeed', { title: 'Rest', description: 'Before' });
  await open(`/whatINeed/edit/${id}`);
  await field(page, 'Description').fill('Mine');
  await admin.put(`/whatINeed/${id}`, { title: 'Sleep', description: 'Theirs too' });
  await button(page, 'Save').click();
  await expect(page.getByRole('alert').getByRole('row', { name: /Description/ })).toHaveText(/Theirs too.*Mine/);
  await expect(field(page, 'Title')).toHaveValue('Sleep');
  await expect(button(page, 'Save')).toBeDisabled();
  await field(page, 'Title').press('Enter');
  await button(page, 'Keep mine').click();
  expect((await admin.get(`/whatINeed/${id}`)).response.description).toBe('Theirs too');
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Updated: Sleep');
  expect((await admin.get(`/whatINeed/${id}`)).response.description).toBe('Mine');
});

test('any of 5,000 parents is found by typing and shown by name; the list keeps its state in the address', async ({
  page,
  launch,
}) => {
  const server = await launch();
  const admin = await signIn(server.url, ADMIN);
  const upload = new FormData();
  upload.append(
    'file',
    new File(
      [`title\n${Array.from({ length: 5000 }, (_, index) => `Emotion ${index + 1}`).join('\n')}`],
      'emotions.csv',
    ),
  );
  await admin.create('/emotion/import', upload);

  await openAs(page, server, admin, '/feelings/create');
  await field(page, 'Title').fill('Far down');
  await page.getByRole('combobox', { name: 'Emotion' }).click();
  await expect(page.getByText('50 of 5,000.')).toBeVisible();
  await page.getByRole('option').last().scrollIntoViewIfNeeded();
  await expect(page.getByText('100 of 5,000.')).toBeVisible();
  await page.getByRole('combobox', { name: 'Emotion' }).pressSequentially('on 4321');
  await page.getByRole('option', { name: 'Emotion 4321' }).click();
  await button(page, 'Save').click();
  await button(page, 'Edit: Far down').click();
  await expect(page.getByRole('combobox', { name: 'Emotion' })).toHaveValue('Emotion 4321');

  await page.goto(`${server.url}/emotions?perPage=10`);
  await page.getByRole('searchbox').fill('n 12');
  await expect(page.getByText('1–10 of 199')).toBeVisible();
  await button(page, 'Title').click();
  await expect(page).toHaveURL(/sort=title/);
  await button(page, 'Next page').click();
  await expect(page.getByText('11–20 of 199')).toBeVisible();
  await page.reload();
  await expect(page.locator('tbody .opens').first()).toHaveText('Emotion 128');
  await page.goBack();
  await expect(page.locator('tbody .opens').first()).toHaveText('Emotion 12');
});

test('an upload shows its progress and can be cancelled; a stored video has a preview', async ({
  page,
  open,
  admin,
}) => {
  await open('/videos/create');
  await field(page, 'Title').fill('Waves');
  await page
    .locator('input[name=video]')
    .setInputFiles({ name: 'waves.mp4', mimeType: 'video/mp4', buffer: mp4(3_000_000) });
  const network = await page.context().newCDPSession(page);
  const limit = (uploadThroughput) =>
    network.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await limit(30_000);
  await button(page, 'Save').click();
  await expect(page.getByRole('progressbar', { name: /Uploading/ })).toBeVisible();
  await expect(field(page, 'Description')).toBeDisabled();
  await button(page, 'Cancel the upload').click();
  await expect(toast(page)).toHaveText('The upload was cancelled');
  expect((await admin.get('/video?q=Waves')).response.count).toBe(0);

  await limit(-1);
  await button(page, 'Save').click();
  await button(page, 'Play: waves.mp4').click();
  await expect(page.getByRole('dialog').locator('video')).toHaveAttribute('src', /\/api\/v1\/files\/video\//);

  const [{ id, videoInfo }] = (await admin.get('/video?q=Waves')).response.rows;
  await open(`/videos/copy/${id}`);
  await expect(page.getByText('waves.mp4 (3 MB)')).toBeVisible();
  const sent = page.waitForRequest((request) => request.method() === 'POST');
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Created');
  expect((await sent).postData().length).toBeLessThan(5000);
  expect((await admin.get('/video?q=Waves')).response.rows).toMatchObject([{ videoInfo }, { videoInfo }]);
});

test('a new entity has a menu entry and screens, and its date is the same in any time zone', async ({
  browser,
  launch,
}) => {
  test.slow();
  const server = await launch({}, workshop());
  const admin = await signIn(server.url, ADMIN);
  await admin.create('/emotion', { title: 'Calm' });

  for (const timezoneId of ['Pacific/Honolulu', 'Pacific/Tongatapu']) {
    const page = await browser.newPage({ timezoneId });
    await openAs(page, server, admin, '/');
    await page.getByRole('navigation').getByRole('link', { name: 'Breathing Exercises' }).click();
    await button(page, 'Create').click();
    await field(page, 'Title').fill(timezoneId);
    await page.getByRole('combobox', { name: 'Emotion' }).click();
    await page.getByRole('option', { name: 'Calm' }).click();
    await field(page, 'Minutes').fill('61');
    await expect(page.getByText('Must be at most 60')).toBeVisible();
    await field(page, 'Minutes').fill('5');
    await field(page, 'Available from').fill('1.3.2030');
    await button(page, 'Save').click();
    await button(page, `Edit: ${timezoneId}`).click();
    await expect(field(page, 'Available from')).toHaveValue('01/03/2030');
    await field(page, 'Minutes').fill('6');
    await button(page, 'Save').click();
    await expect(page.getByRole('row', { name: timezoneId })).toContainText(/Calm6No01\/03\/2030/);
    await page.close();
  }
  expect((await admin.get('/breathing-exercise?availableFrom=2030-03-01')).response.count).toBe(2);
});

test('a new entity has its row in the permission grid, which opens it to a profile', async ({ page, launch }) => {
  test.slow();
  const server = await launch({}, workshop());
  const admin = await signIn(server.url, ADMIN);
  const editor = await accountWith(server, admin, { scope: 'own', permissions: { emotions: ['read'] } });
  expect((await editor.get('/breathing-exercise')).status).toBe(403);
  await openAs(page, server, admin, `/permission-profiles/edit/${editor.profileId}`);
  await page.getByRole('checkbox', { name: 'Breathing Exercises: Read' }).check();
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Updated');
  expect((await editor.get('/breathing-exercise')).status).toBe(200);
});

test('every field kind can be filled in, and an edit of one field leaves the others as they were', async ({
  page,
  launch,
}) => {
  test.slow();
  const server = await launch({}, workshop());
  const admin = await signIn(server.url, ADMIN);
  const { id: perceptionId } = await admin.create('/perception', { title: 'Safe' });
  await openAs(page, server, admin, '/specimens/create');
  const typed = {
    Title: 'All',
    Story: 'a\nb',
    Count: '-7',
    Weight: '4,5',
    Email: 'a@b.health',
    Phone: '(415) 555-2671',
    Network: '10.0.0.0/8',
    Extra: '{"a":1}',
  };
  for (const [name, text] of Object.entries(typed)) await field(page, name).fill(text);
  await page.getByLabel('Moment').fill('01/03/2030 10:30');
  await page.getByRole('switch', { name: 'Flag' }).check();
  for (const [name, option] of [
    ['Rank', '2'],
    ['Perception', 'Safe'],
  ]) {
    await page.getByRole('combobox', { name }).click();
    await page.getByRole('option', { name: option }).click();
  }
  await page.getByRole('combobox', { name: 'Tags' }).fill('one');
  await page.keyboard.press('Enter');
  await page.getByRole('combobox', { name: 'Words' }).fill('left unconfirmed');
  await page
    .locator('input[name=attachment]')
    .setInputFiles({ name: 'note.txt', mimeType: 'text/plain', buffer: Buffer.from('hello') });
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Created: All');

  const [{ id }] = (await admin.get('/specimen')).response.items;
  const { updatedAt, ...saved } = (await admin.put('/specimen', { id, moment: '2030-03-01T10:30:15.250Z' })).response;
  expect(saved).toMatchObject({
    story: 'a\nb',
    count: -7,
    weight: 4.5,
    phone: '+14155552671',
    flag: true,
    rank: 2,
    level: null,
    extra: { a: 1 },
  });
  expect(saved).toMatchObject({
    tags: ['one'],
    words: '["left unconfirmed"]',
    perceptionIds: [perceptionId],
    attachmentInfo: { size: 5 },
  });
  await button(page, 'Edit: All').click();
  await field(page, 'Title').fill('Still all');
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Updated: Still all');
  expect((await admin.get(`/specimen/${id}`)).response).toMatchObject({
    ...saved,
    title: 'Still all',
    attachment: expect.any(String),
  });
});
