import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import lock from '../../package-lock.json';
import { derivePassword } from '../../src/engine/contract/password';
import { ADMIN, signIn } from '../support/api';
import { freshEnvironment } from '../support/environment';
import { emptyOn, eventually, testFolder } from '../support/installations';

const CACHE = join(homedir(), '.cache/haven-console');
const programsOf = (major) => join(CACHE, `node${major}/bin`);
const ABSENT = 'scripts/prepare-nodes.sh installs Node 22 and 24';

/** Starts a program with that Node first on the path. It ends with the test, and so do its children. */
async function start(major, [program, ...args], cwd, settings) {
  const PATH = [programsOf(major), process.env.PATH].join(delimiter);
  const env = { PATH, HOME: homedir(), ...(await freshEnvironment({ LOG_LEVEL: 'info', ...settings })) };
  const child = spawn(program, args, { cwd, env, detached: true });
  const run = { out: '', log: '', ended: once(child, 'close') };
  child.stdout.on('data', (chunk) => (run.out += chunk));
  child.stderr.on('data', (chunk) => (run.log += chunk));
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
    await run.ended;
  });
  return run;
}

/** Signs in and begins to add a security key, whose library makes Node 24 warn. Gives the log, parsed. */
async function logOfUse(run) {
  const url = await expect
    .poll(() => run.out + run.log, { timeout: 90_000 })
    .toContain('running at')
    .then(() => /running at (\S+)/.exec(run.out)[1]);
  const admin = await signIn(url, ADMIN);
  expect((await admin.get('/user')).response.rows).toMatchObject([{ email: ADMIN.email }]);
  await admin.create('/u2f/register-request', { password: derivePassword(ADMIN.email, ADMIN.password) });
  await fetch(`${url}/healthz`);
  await eventually(() => expect(run.log).toMatch(/\/healthz.*\n$/));
  const lines = run.log.slice(run.log.indexOf('{')).trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** A built checkout whose SQLite is a copy, since the test has it replaced. It fits no Node that is tested here. */
function checkoutFromOlderNode() {
  const folder = testFolder();
  for (const name of ['bin', 'dist', 'scripts/install.js']) cpSync(name, join(folder, name), { recursive: true });
  const scripts = { prestart: 'node scripts/install.js', start: manifest.scripts.start };
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts }));
  const source = (name) => realpathSync(join('node_modules', name));
  const place = (name) => join(folder, 'node_modules', name);
  cpSync(source('better-sqlite3'), place('better-sqlite3'), { recursive: true });
  for (const name of ['@node-rs/argon2', 'sharp', 'bindings', '.bin/prebuild-install']) {
    mkdirSync(dirname(place(name)), { recursive: true });
    symlinkSync(source(name), place(name));
  }
  return folder;
}

test('after a change to Node 24, npm start rebuilds SQLite and signs in, and the log is JSON', async ({ skip }) => {
  if (!existsSync(programsOf(24)) || !existsSync(join(CACHE, 'prebuilds'))) skip(ABSENT);
  const [folder, settings] = [checkoutFromOlderNode(), await emptyOn('sqlite')];
  const isChange = !process.version.startsWith('v24.');
  if (isChange) {
    const direct = await start(24, ['node', 'dist/server/cli.js'], folder, settings);
    expect(await direct.ended).toEqual([1, null]);
    expect(direct.log).toMatch(/^SQLite was built for another Node.*npm rebuild better-sqlite3.*\n$/);
  }
  // The installer takes the binary that was compiled beforehand, as it would one from the network.
  const ready = { npm_config_better_sqlite3_local_prebuilds: join(CACHE, 'prebuilds') };
  const run = await start(24, ['npm', 'start', '--loglevel=error'], folder, { ...settings, ...ready });
  expect(await logOfUse(run)).toContainEqual(expect.objectContaining({ level: 40, warning: 'ExperimentalWarning' }));
  expect(run.log.startsWith('Rebuilding SQLite for Node v24.')).toBe(isChange);
});

test('on Node 22 the server signs in, and the log is JSON', async ({ skip }) => {
  if (!existsSync(programsOf(22))) skip(ABSENT);
  // On PostgreSQL, which spares a second compiling of SQLite.
  if (!process.env.TEST_POSTGRES_URL) skip('PostgreSQL is absent');
  const run = await start(22, ['node', resolve('dist/server/cli.js')], testFolder(), await emptyOn('postgres'));
  await logOfUse(run);
  expect(run.log).toMatch(/^\{/);
});

test('package.json answers for every install script, so that npm warns of none', () => {
  const names = Object.entries(lock.packages)
    .filter(([path, { hasInstallScript }]) => path && hasInstallScript)
    .map(([path]) => path.split('node_modules/').at(-1));
  expect(names).toContain('better-sqlite3');
  expect(names.filter((name) => !(name in manifest.allowScripts))).toEqual([]);
});
