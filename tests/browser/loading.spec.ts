import { expect, holdBack, test } from '../support/browser';

function requestsOf(page) {
  const paths = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  return (pattern) => paths.filter((path) => pattern.test(path)).length;
}

test('for someone who is signed in, the console downloads beside the entry', async ({ page, server, open }) => {
  await open('/FAQ');
  const [release, asked] = [await holdBack(page, '**/assets/index-*.js'), requestsOf(page)];
  await page.goto(`${server.url}/gallery`, { waitUntil: 'commit' });
  await expect.poll(() => asked(/\/Console-.*\.js$/)).toBe(1);
  release();
  await expect(page.getByRole('heading', { name: 'Gallery' })).toBeVisible();
  expect([asked(/\/Console-.*\.js$/), asked(/\/Console-.*\.css$/)]).toEqual([1, 1]);
});

test('permissions are asked for once, before the console has arrived', async ({ page, server, open }) => {
  await open('/FAQ');
  const [release, asked] = [await holdBack(page, '**/assets/Console-*.js'), requestsOf(page)];
  await page.goto(`${server.url}/gallery`, { waitUntil: 'commit' });
  await expect.poll(() => asked(/\/permissions$/)).toBe(1);
  release();
  await expect(page.getByRole('heading', { name: 'Gallery' })).toBeVisible();
  expect(asked(/\/permissions$/)).toBe(1);
});

test('a stranger on a public page loads nothing of the console', async ({ page, server }) => {
  const asked = requestsOf(page);
  await page.goto(`${server.url}/FAQ`, { waitUntil: 'networkidle' });
  expect([asked(/\/early-/), asked(/\/Console-|\/permissions$/)]).toEqual([1, 0]);
});
