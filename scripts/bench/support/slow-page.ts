import type { Browser, Page } from '@playwright/test';

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;
const PATIENCE_MS = 60_000;

/** A tab with an empty cache on a slow link and a slow processor, whose local storage holds `stored`. */
export async function withSlowPage<T>(
  browser: Browser,
  url: string,
  stored: Record<string, string>,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(url, { waitUntil: 'commit' });
  return use(page).finally(() => context.close());
}

/**
 * Runs `action` in the page, and gives the time until the first frame in which `condition` holds has been drawn. Both are page code.
 * With no action, the time counts from the start of navigation.
 */
export const timeUntil = (page: Page, condition: string, action?: string): Promise<number> =>
  page.evaluate(`(async () => {
    const begun = ${action ? 'performance.now()' : 0};
    ${action ?? ''};
    do {
      if (performance.now() - begun > ${PATIENCE_MS}) throw new Error('The page never got there: ' + location.href);
      await new Promise(requestAnimationFrame);
    } while (!(${condition}));
    // The first task after this frame's layout and paint.
    return scheduler.postTask(() => performance.now() - begun, { priority: 'user-blocking' });
  })()`);

/** The kilobytes of whatever had arrived by a moment of the page's life. */
export const kilobytesBy = (page: Page, moment: number): Promise<number> =>
  page.evaluate(
    `performance.getEntries().reduce((sum, entry) => sum + (entry.responseEnd <= ${moment} ? entry.transferSize : 0), 0) / 1000`,
  );
