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

test('a long page is asked for once and ends up whole, and a turn keeps the pager in sight', async ({
  page,
  admin,
  open,
}) => {
  // Each is an event.
  const { id } = await admin.create('/platform', { name: 'Busy', architecture: 'arm' });
  for (let count = 0; count < 80; count++) await admin.put(`/platform/${id}`, { name: `Busy ${count}` });
  const pages = [];
  page.on('request', (request) => pages.push(...(/event-viewer\?.*?\bpage=(\d)/.exec(request.url())?.slice(1) ?? [])));
  await open('/system-events?perPage=40');
  await expect(page.locator('tbody tr[data-id]')).toHaveCount(40);
  expect(pages.filter((number) => number === '1')).toHaveLength(1);

  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText(/^41–80 of/)).toBeInViewport();
  await expect(page.locator('tbody tr')).toHaveCount(40);
  await expect(page.locator('tbody tr[data-id]').last()).toBeInViewport();
});

test("a form opens with the list's row, and takes a newer record while nothing is typed", async ({
  page,
  admin,
  open,
}) => {
  const { id } = await admin.create('/platform', { name: 'Listed', architecture: 'arm' });
  await open('/platform');
  const release = await holdBack(page, `**/api/v1/platform/${id}`);
  await page.getByRole('button', { name: 'Edit: Listed arm' }).click();
  const architecture = page.getByRole('textbox', { name: 'Architecture' });
  await expect(architecture).toHaveValue('arm');
  await admin.put(`/platform/${id}`, { architecture: 'x64' });
  release();
  await expect(architecture).toHaveValue('x64');
});
