/** Getting from one screen to the next. */
import { button, expect, openDemo, test } from '../support/browser';

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { level: 1, name, exact: true });

test("a list's search stays with its dialogs, and does not follow into a nested list", async ({ page, demo }) => {
  await openDemo(page, demo, 'administrator', '/software');
  await page.getByRole('searchbox').fill('kiosk');
  await expect(page.getByText('Total: 1')).toBeVisible();
  await button(page, 'Edit: Calm Kiosk').click();
  await button(page, 'Abort').click();
  await expect(page).toHaveURL(/\/software\?.*kiosk/);
  await link(page, 'Calm Kiosk').click();
  await expect(link(page, '1.10.0')).toBeVisible();
  await expect(page.getByRole('searchbox')).toHaveValue('');
});

test('the menu shows the active entry, and only Back returns to where a list was left', async ({ page, demo }) => {
  await page.setViewportSize({ width: 1280, height: 500 });
  await openDemo(page, demo, 'administrator', '/platforms/1/users');
  const menu = page.getByRole('navigation', { name: 'Main menu' });
  await expect(menu.locator('[aria-current]')).toHaveText('Software');
  await expect(menu.locator('[aria-current]')).toBeInViewport();

  // Both lists are at hand, so the page is never short enough for the browser to scroll up by itself.
  for (const list of ['Feelings', 'Experience']) {
    await link(menu, list).click();
    await expect(heading(page, list)).toBeVisible();
    await page.getByText('Rows per page').scrollIntoViewIfNeeded();
    // react-admin notes the place of a list that has rested for 250 ms.
    await page.waitForTimeout(400);
  }
  await link(menu, 'Feelings').click();
  await expect(heading(page, 'Feelings')).toBeInViewport();
  await page.waitForTimeout(400);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect(heading(page, 'Experience')).toBeAttached();
  await expect(heading(page, 'Experience')).not.toBeInViewport();
});

test('a click lands although it makes the field that it leaves show an error', async ({ page, server }) => {
  await page.goto(`${server.url}/login`);
  await page.getByLabel('Email').focus();
  await link(page, 'Forgot your password?').click({ position: { x: 20, y: 2 }, delay: 100 });
  await expect(heading(page, 'Forgot your password')).toBeVisible();
  await page.getByLabel('Email').focus();
  await heading(page, 'Forgot your password').click();
  await expect(page.getByText('Please enter a valid email address')).toBeVisible();
});

test('a therapist goes from a user to their journal, and is offered nothing that cannot work', async ({
  page,
  demo,
}) => {
  await openDemo(page, demo, 'therapist', '/');
  await link(page, 'Journal: José Almeida').click();
  await expect(page.getByRole('row', { name: /José Almeida/ })).toHaveCount(4);
  await expect(page.getByText('Total: 4')).toBeVisible();
  await page.getByRole('table').getByRole('link').first().click();
  await expect(page.getByRole('dialog', { name: /^Journal entry #\d+$/ })).toBeVisible();

  await page.goto(`${demo.url}/users`);
  await expect(page.getByRole('row', { name: /Almeida/ })).toContainText('(hidden)');
  await expect(page.getByRole('checkbox')).toHaveCount(0);
  await button(page, 'Filters').click();
  await expect(page.getByRole('combobox', { name: 'Role' })).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Company' })).toHaveCount(0);
  await button(page, 'More actions: Maya Chen').click();
  await page.getByRole('menuitem', { name: 'Journal' }).click();
  await expect(page.getByRole('combobox', { name: 'User' })).toHaveValue('Maya Chen');
});
