import sharp from 'sharp';
import { ADMIN } from '../support/api';
import { button, expect, signInByForm, test, toast } from '../support/browser';
import { phonePhoto } from '../support/media';
import { nginx, proxyBelowPath } from '../support/nginx';

async function firstDay(page, launch, settings = {}) {
  const server = await launch({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '', ...settings });
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url().replace(/^blob:.*/, `${server.url}/`)));
  const socketSpoke = new Promise((resolve) => page.on('websocket', (socket) => socket.on('framereceived', resolve)));

  await page.goto(/http\S+setup\S+/.exec(server.output)[0]);
  await page.getByLabel('First name').fill('Анна');
  await page.getByLabel('Last name').fill("O'Brien");
  await page.getByLabel('Email').fill(ADMIN.email);
  await page.getByLabel('Password', { exact: true }).fill(ADMIN.password);
  await page.getByLabel('Confirm password').fill(ADMIN.password);
  await button(page, 'Create the account').click();
  await expect(page.getByRole('heading', { name: 'Dashboard Login' })).toBeVisible();
  await signInByForm(page, ADMIN);

  await page.getByRole('navigation').getByRole('link', { name: 'Emotions' }).click();
  await expect(page.getByText('Use Create to add the first one.')).toBeVisible();
  await button(page, 'Create').click();
  await expect(page).toHaveURL(/\/emotions\/create$/);
  await page.getByRole('textbox', { name: 'Title' }).fill('Радость');
  const photo = await phonePhoto();
  expect(photo.length).toBeGreaterThan(4_000_000);
  await page.locator('input[name=image]').setInputFiles({ name: 'phone.jpg', mimeType: 'image/jpeg', buffer: photo });
  await button(page.getByRole('dialog', { name: 'Crop the image' }), 'Crop').click();
  await expect(page.getByText(/^phone\.jpg/)).toBeVisible();
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Created: Радость');

  await button(page, 'Create').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Passing');
  await button(page, 'Save').click();
  await expect(page.getByText('Total: 2')).toBeVisible();
  await page.getByRole('searchbox').fill('радость');
  await expect(page.getByText('Total: 1')).toBeVisible();

  await button(page, 'Edit: Радость').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Радость и покой');
  await button(page, 'Save').click();
  await expect(page.getByRole('link', { name: 'Радость и покой' })).toBeVisible();
  await expect(page.getByRole('searchbox')).toHaveValue('радость');
  await page.getByRole('searchbox').fill('');

  await button(page, 'Delete: Passing').click();
  await expect(page.getByRole('dialog')).toContainText('Passing');
  await button(page, 'OK').click();
  await expect(toast(page)).toHaveText('Deleted: Passing');

  await server.restart(settings);
  await page.reload();
  await expect(page.getByText('Total: 1')).toBeVisible();
  await page.getByRole('link', { name: 'Радость и покой' }).click();
  const stored = await (
    await page.request.get(await page.getByRole('dialog').getByRole('img', { name: 'Image' }).getAttribute('src'))
  ).body();

  // The middle 30% of the upright width at 16:9: red above and blue below, with no metadata left.
  const { width, height, exif } = await sharp(stored).metadata();
  expect({ width, height, exif }).toEqual({ width: 900, height: 506, exif: undefined });
  expect(stored.length).toBeLessThan(2_000_000);
  const [topRed, , topBlue, bottomRed, , bottomBlue] = await sharp(stored)
    .resize(1, 2, { fit: 'fill' })
    .raw()
    .toBuffer();
  expect([topRed > topBlue + 80, bottomBlue > bottomRed + 80]).toEqual([true, true]);

  await socketSpoke;
  const links = await page.locator('a[href]').evaluateAll((all) => all.map(({ href }) => href));
  expect([...addresses, ...links].filter((address) => !address.startsWith(`${server.url}/`))).toEqual([]);
}

test('from the printed link to an emotion with a cropped photo, and across a restart', ({ page, launch }) =>
  firstDay(page, launch));

test('the same day behind nginx at /admin', async ({ page, launch }) => {
  test.skip(!nginx, 'nginx is not installed');
  const proxy = await proxyBelowPath();
  try {
    await firstDay(page, launch, proxy.settings);
    await page.goto(`http://127.0.0.1:${proxy.settings.PORT}/login`);
    await expect(page).toHaveURL(/\/admin\/login$/);
    await expect(page.getByRole('heading', { name: 'Dashboard Login' })).toBeVisible();
  } finally {
    await proxy.stop();
  }
});
