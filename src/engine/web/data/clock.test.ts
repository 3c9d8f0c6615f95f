import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { noteServerTime, serverNow } from './clock';

test("the server's time is taken from an answer, and a missing or unreadable one changes nothing", () => {
  const hoursOff = () => Math.round((serverNow() - Date.now()) / 3_600_000);
  noteServerTime(new Date(Date.now() - 3 * 3_600_000).toUTCString());
  expect(hoursOff()).toBe(-3);
  for (const told of [null, undefined, 'soon', NaN]) noteServerTime(told);
  expect(hoursOff()).toBe(-3);
});

/** These measure how long something has taken here, through sleep and reloads. */
const MEASURING = ['engine/web/data/clock.ts', 'engine/web/data/idle.ts', 'modules/identity/web/factors/CodeForms.tsx'];

test("no screen reads this computer's clock", () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => /\/web\/.*(?<!\.test)\.tsx?$/.test(file));
  const readers = files.filter((file) =>
    /Date\.now\b|new Date\(\)(?!\.getTimezoneOffset)/.test(readFileSync(`src/${file}`, 'utf8')),
  );
  expect(readers.sort()).toEqual(MEASURING);
});
