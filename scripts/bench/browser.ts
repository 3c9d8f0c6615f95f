/** The console against stock react-admin, on a slow link and a slow processor. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { closeApp } from '../../src/engine/server/core/app';
import { readSettings } from '../../src/engine/server/core/settings';
import { openInstallation } from '../../src/engine/server/serve';
import { project } from '../../src/generated/project';
import { findHeadlessChromium } from '../programs';
import { addSample } from '../sample/add';
import type { Figure } from './figure';
import { readJson, sideBySide } from './support/measure';
import { signIn, startHaven } from './support/server';
import { kilobytesBy, timeUntil, withSlowPage } from './support/slow-page';
import { serveStock } from './support/stock-server';

const ROUNDS = 5;
/** How long a person looks at a page before acting on it. */
const GLANCE_MS = 2000;

/** Rows with text fill the window, from the table's head down. */
const HAS_ROWS = `(() => {
  const rows = [...document.querySelectorAll('tbody tr')];
  const last = rows.findIndex((row) => row.getBoundingClientRect().bottom >= innerHeight);
  return last > 0 && rows.slice(0, last + 1).every((row) => row.textContent);
})()`;
const FIRST_ROW = "document.querySelector('tbody tr')";
/** Neighbouring events may read the same, so all that are in sight are compared. */
const ROWS_TEXT = "[...document.querySelectorAll('tbody tr')].slice(0, 8).map((row) => row.textContent).join()";
const CLICK_NEXT = `window.before = ${ROWS_TEXT}; document.querySelector('[aria-label$="ext page"]').click()`;
const CLICK_EDIT = `document.querySelector('tbody [aria-label^="Edit"]').click()`;
/** The record's values stand in the form, and nothing around it is still fading in. */
const HAS_FORM = `(() => {
  let element = document.querySelector('form input[name=firstName]');
  if (!element?.value) return false;
  while (element && getComputedStyle(element).opacity === '1') element = element.parentElement;
  return !element;
})()`;
const TYPE_A_LETTER = `
  const input = document.querySelector('form input[name=firstName]');
  input.focus();
  document.execCommand('insertText', false, 'a')`;

type Stored = Record<string, string>;
type Rows = { id: number }[];

const signInForm = (browser: Browser, url: string) => (): Promise<number[]> =>
  withSlowPage(browser, url, {}, async (page) => {
    const ms = await timeUntil(page, "document.querySelector('input[type=password]')");
    return [ms, await kilobytesBy(page, ms)];
  });

const eventList = (browser: Browser, url: string, stored: Stored) => (): Promise<number[]> =>
  withSlowPage(browser, url, stored, async (page) => {
    const first = await timeUntil(page, HAS_ROWS);
    await page.waitForTimeout(GLANCE_MS);
    return [first, await timeUntil(page, `${HAS_ROWS} && ${ROWS_TEXT} !== window.before`, CLICK_NEXT)];
  });

/** The users' form is the largest. */
const editing = (browser: Browser, url: string, stored: Stored) => (): Promise<number[]> =>
  withSlowPage(browser, url, stored, async (page) => {
    await timeUntil(page, `${FIRST_ROW}?.textContent`);
    await page.waitForTimeout(GLANCE_MS);
    const opening = await timeUntil(page, HAS_FORM, CLICK_EDIT);
    await page.waitForTimeout(GLANCE_MS);
    return [opening, await timeUntil(page, 'true', TYPE_A_LETTER)];
  });

const column = (samples: number[][], index: number): number[] => samples.map((sample) => sample[index] ?? NaN);

const part = (
  { ours, baseline }: Record<'ours' | 'baseline', number[][]>,
  index: number,
): Pick<Figure, 'ours' | 'baseline'> => ({
  ours: column(ours, index),
  baseline: column(baseline, index),
});

export async function run(): Promise<Figure[]> {
  const settings = { DATA_DIR: mkdtempSync(join(tmpdir(), 'haven-browser-')) };
  const server = await startHaven(settings).then(async (first) => {
    await first.stop();
    const app = await openInstallation(project, readSettings(project, settings));
    await addSample(app, { users: 200, scans: 0, events: 2000 }, () => undefined).finally(() => closeApp(app));
    return startHaven(settings);
  });
  const { token, userData } = await signIn(server);
  const stored = { authToken: token, cred: JSON.stringify({ userData }) };
  const events = await readJson<{ data: { events: Rows } }>(`${server.url}/api/v1/event-viewer?size=1000`, token);
  const users = await readJson<{ response: { rows: Rows } }>(`${server.url}/api/v1/user?size=1000`, token);
  const stock = await serveStock('events', events.data.events);
  const stockUsers = await serveStock('users', users.response.rows);
  const browser = await chromium.launch({ executablePath: findHeadlessChromium() });
  try {
    const form = await sideBySide(
      ROUNDS,
      signInForm(browser, `${server.url}/login`),
      signInForm(browser, `${stock.url}/#/login`),
    );
    const list = await sideBySide(
      ROUNDS,
      eventList(browser, `${server.url}/system-events?perPage=100`, stored),
      eventList(browser, `${stock.url}/#/events`, stored),
    );
    const edits = await sideBySide(
      ROUNDS,
      editing(browser, `${server.url}/users`, stored),
      editing(browser, `${stockUsers.url}/#/users`, stored),
    );
    return [
      { name: 'sign-in form usable, empty cache', unit: 'ms', ...part(form, 0), atMost: 0.45 },
      { name: 'bytes until then', unit: 'kB', ...part(form, 1), atMost: 0.4 },
      { name: 'first rows of the event list, empty cache', unit: 'ms', ...part(list, 0), atMost: 0.6 },
      { name: 'next page of 100 rows', unit: 'ms', ...part(list, 1), atMost: 0.15 },
      { name: 'opening the first edit dialog', unit: 'ms', ...part(edits, 0), atMost: 0.5 },
      { name: 'a keystroke in the largest form', unit: 'ms', ...part(edits, 1) },
    ];
  } finally {
    await Promise.all([browser.close(), stock.stop(), stockUsers.stop(), server.stop()]);
    rmSync(settings.DATA_DIR, { recursive: true });
  }
}
