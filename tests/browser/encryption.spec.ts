import { ADMIN, signIn } from '../support/api';
import { button, expect, signInByForm, test, toast } from '../support/browser';
import { picture } from '../support/media';

const TITLE = 'Hidden-радость';

const CASES = [
  { name: 'off', mode: 'off' },
  { name: 'rsa', mode: 'rsa', header: 'x-encryption-key' },
  { name: 'aes', mode: 'aes', header: 'x-project-id' },
  { name: 'aes without WebCrypto, as on plain HTTP', mode: 'aes', header: 'x-project-id', forge: true },
  { name: 'off, for a flagged account', mode: 'off', header: 'x-project-id', flagged: true },
];

for (const { name, mode, header, forge = false, flagged } of CASES) {
  test(`a create with an image: ${name}`, async ({ page, launch }) => {
    const server = await launch({ ENCRYPTION: mode });
    if (flagged) {
      const admin = await signIn(server.url, ADMIN);
      await admin.put(`/user/${admin.user.id}`, { encryption: true });
    }
    if (forge) await page.addInitScript(() => delete Crypto.prototype.subtle);
    const loaded = [];
    page.on('request', (request) => loaded.push(request.url()));

    await page.goto(`${server.url}/emotions/create`);
    await signInByForm(page, ADMIN);
    await page.getByRole('textbox', { name: 'Title' }).fill(TITLE);
    const buffer = Buffer.from(await (await picture()).arrayBuffer());
    await page.locator('input[name=image]').setInputFiles({ name: 'calm.png', mimeType: 'image/png', buffer });
    await button(page.getByRole('dialog', { name: 'Crop the image' }), 'Crop').click();
    await expect(page.getByText(/^calm\.jpg/)).toBeVisible();
    const saving = page.waitForResponse(
      (answer) => answer.request().method() === 'POST' && answer.url().endsWith('/emotion'),
    );
    await button(page, 'Save').click();

    await expect(toast(page)).toHaveText(`Created: ${TITLE}`);
    await expect(page.getByRole('row', { name: TITLE }).locator('img')).toHaveJSProperty('naturalWidth', 192);
    const saved = await saving;
    expect(Object.keys(await saved.json()).sort()).toEqual(
      header ? ['data', 'mac', 'v'] : ['message', 'response', 'status'],
    );
    expect(Object.keys(saved.request().headers()).find((sent) => /^x-(encryption|project)/.test(sent))).toBe(header);
    expect(loaded.some((url) => url.includes('forge'))).toBe(forge);
  });
}
