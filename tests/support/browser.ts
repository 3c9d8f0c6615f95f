import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { ADMIN, signIn } from './api';
import { startProcess } from './process';

export { expect };

/** Opens `path` as a caller from `signIn`, without going through the form. */
export async function openAs(page, server, caller, path) {
  await page.goto(`${server.url}/config.json`);
  await page.evaluate(
    ([token, userData]) => {
      localStorage.setItem('authToken', token);
      localStorage.setItem('cred', JSON.stringify({ userData }));
    },
    [caller.token, caller.user],
  );
  await page.goto(server.url + path);
}

export async function signInByForm(page, { email, password }) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Login', exact: true }).click();
}

/** The account of a profile, as a `--demo` server printed it. */
export const demoAccount = (server, profile) => ({
  email: `${profile}@demo.example`,
  password: /the password (\S+)/.exec(server.output)[1],
});

/** Opens `path` as the demo account of a profile. */
export const openDemo = async (page, demo, profile, path) =>
  openAs(page, demo, await signIn(demo.url, demoAccount(demo, profile)), path);

/** Holds back the scripts that match, until the function that it returns is called. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

export const toast = (page) => page.locator('.toast');

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** What axe finds against WCAG 2.2 AA. Transitions are switched off, or it would judge colours that are half way. */
export async function violations(page) {
  await page.addStyleTag({ content: '* { transition: none !important; }' });
  // The console has no frames of another origin, which is all that the slower, newer mode is for.
  const found = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`);
}

/** One server for each test file. Which files share a worker differs from run to run, so they must not share rows. */
function serversByFile() {
  const running = new Map();
  let lastFile;
  async function stop() {
    for (const server of running.values()) await server.stop();
    running.clear();
  }
  async function serverOf(file, args) {
    if (file !== lastFile) await stop();
    lastFile = file;
    if (!running.has(args.join())) running.set(args.join(), await startProcess({}, { args }));
    return running.get(args.join());
  }
  return { serverOf, stop };
}

const fileServer = (args) => [
  async ({ servers }, use, { file }) => use(await servers.serverOf(file, args)),
  { timeout: 120_000 },
];

/**
 * `server` starts empty and `demo` with the sample data. A file's tests share them, so each makes rows of its own.
 * `launch(settings, options)` starts a server for one test alone. An uncaught error in the page fails the test.
 */
export const test = base.extend({
  servers: [
    // Playwright reads a fixture's dependencies from this pattern.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const servers = serversByFile();
      await use(servers);
      await servers.stop();
    },
    { scope: 'worker' },
  ],
  server: fileServer([]),
  demo: fileServer(['--demo']),
  admin: async ({ server }, use) => use(await signIn(server.url, ADMIN)),
  open: async ({ page, server, admin }, use) => use((path) => openAs(page, server, admin, path)),
  async launch({ context }, use) {
    const started = [];
    await use(async (...how) => started[started.push(await startProcess(...how)) - 1]);
    await context.close();
    for (const server of started) await server.stop();
  },
  async page({ page }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});
