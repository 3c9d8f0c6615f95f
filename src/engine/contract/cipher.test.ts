import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cipherOf } from './cipher';
import { derivePassword } from './password';

const manual = readFileSync('docs/api.md', 'utf8');

test("the manual's envelope opens as a request, and not as an answer", async () => {
  const sealed = JSON.parse(/```json\n([^`]+)```/.exec(manual)[1]);
  const cipher = await cipherOf(Uint8Array.from({ length: 32 }, (_, index) => index));
  expect(await cipher.open('request', sealed)).toBe('{"title":"Joy"}');
  await expect(cipher.open('answer', sealed)).rejects.toThrow('MAC');
});

test("the manual's derivations are the product's", () => {
  const rows = [...manual.matchAll(/^\| `(.+?)` +\| `(.+?)` +\| (\d+) +\| `(\w{128})`/gm)];
  expect(rows).toHaveLength(3);
  for (const [, email, password, rounds, derived] of rows)
    expect(derivePassword(email, password, Number(rounds))).toBe(derived);
});
