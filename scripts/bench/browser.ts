/** The console against stock react-admin, on a slow link and a slow processor. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { closeApp } from '../../src/engine/server/core/app';
import { readSettings } from '../../src/engine/server/core/settings';
import { openInstallation } from '../../src/engine/server/serve';
import { project } from '../../src/generated/project';
import { findChromium } from '../programs';
import { addSample } from '../sample/add';
import type { Figure } from './figure';
import { readJson, sideBySide } from './support/measure';
import { signIn, startHaven } from './support/server';
import { kilobytesBy, timeUntil, withSlowPage } from './support/slow-page';
import { serveStock } from './support/stock-server';

const ROUNDS = 5;
/** How long a person looks at a page before acting on it. */
const GLANCE_MS = 2000;

const HAS_ROWS = "document.querySelectorAll('tbody tr').length >= 100";
const ROWS_TEXT = "document.querySelector('tbody').textContent";
const CLICK_NEXT = `window.before = ${ROWS_TEXT}; document.querySelector('[aria-label$="ext page"]').click()`;
const TYPE_A_LETTER = `
  const input = document.querySelector('[role=dialog] input:not([hidden], [disabled])');
  input.focus();
  document.execCommand('insertText', false, 'a')`;

type Stored = Record<string, string>;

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
const editing = (browser: Browser, url: string, stored: Stored): Promise<number[]> =>
  withSlowPage(browser, url, stored, async (page) => {
    await timeUntil(page, "document.querySelector('tbody tr')");
    await page.waitForTimeout(GLANCE_MS);
    const opening = await timeUntil(
      page,
      "document.querySelector('[role=dialog] form input')",
      `document.querySelector('[aria-label^="Edit:"]').click()`,
    );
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
  const stock = await serveStock(
    (await readJson<{ data: { events: object[] } }>(`${server.url}/api/v1/event-viewer?size=1000`, token)).data.events,
  );
  const browser = await chromium.launch({ executablePath: findChromium() });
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
    const edits = [];
    for (let round = 0; round < ROUNDS; round++) edits.push(await editing(browser, `${server.url}/users`, stored));
    return [
      { name: 'sign-in form usable, empty cache', unit: 'ms', ...part(form, 0), atMost: 0.5 },
      { name: 'bytes until then', unit: 'kB', ...part(form, 1), atMost: 0.4 },
      { name: 'first rows of the event list, empty cache', unit: 'ms', ...part(list, 0), atMost: 0.9 },
      { name: 'next page of 100 rows', unit: 'ms', ...part(list, 1), atMost: 0.2 },
      { name: 'opening the first edit dialog', unit: 'ms', ours: column(edits, 0) },
      { name: 'a keystroke in the largest form', unit: 'ms', ours: column(edits, 1) },
    ];
  } finally {
    await Promise.all([browser.close(), stock.stop(), server.stop()]);
    rmSync(settings.DATA_DIR, { recursive: true });
  }
}
