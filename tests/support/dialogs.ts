import { readFileSync } from 'node:fs';
import { button } from './browser';

export const dialog = (page) => page.getByRole('dialog').last();
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function choose(page, row, action) {
  await button(page, `More actions: ${row}`).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

export async function pick(page, label, name) {
  await dialog(page).getByRole('combobox', { name: label }).fill(name);
  await page.getByRole('option', { name }).click();
}

export async function saved(page, row, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), choose(page, row, action)]);
  return readFileSync(await download.path());
}

export const attach = (page, name, buffer) =>
  dialog(page).locator('input[type=file]').setInputFiles({ name, mimeType: 'application/zip', buffer });
