// The libraries that generating and building need. They are no dependencies of the package, so that an installation
// which only serves stays small. A project gets them as its own development dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';

export const PACKAGE = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} file @returns {Record<string, Record<string, string>>} */
export const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

/** @param {string} file @param {object} value */
export const writeJson = (file, value) => writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

export const isOwnCheckout = () => realpathSync('.') === realpathSync(PACKAGE);

/** What only the package's own checks and benchmarks use. */
const NOT_FOR_PROJECTS = /eslint|playwright|^(@redocly\/cli|fast-check|msw|oidc-provider|prettier|ra-input-rich-text)$/;

/** Brings the project's `package.json` in step with the package, and installs what that changed. */
export function installToolkit() {
  if (isOwnCheckout() || !existsSync('src/haven.config.ts')) return;
  const { allowScripts, devDependencies, overrides } = readJson(`${PACKAGE}/package.json`);
  const toolkit = Object.entries(devDependencies).filter(([name]) => !NOT_FOR_PROJECTS.test(name));
  const before = readJson('package.json');
  const listed = Object.entries({ ...before.devDependencies, ...Object.fromEntries(toolkit) });
  const after = {
    ...before,
    devDependencies: Object.fromEntries(listed.sort(([a], [b]) => a.localeCompare(b, 'en'))),
    // The project's own answers stand.
    allowScripts: { ...allowScripts, ...before.allowScripts },
    overrides: { ...before.overrides, ...overrides },
  };
  const isInstalled = ([name, range]) => before.devDependencies?.[name] === range && existsSync(`node_modules/${name}`);
  if (toolkit.every(isInstalled)) return;
  writeJson('package.json', after);
  process.stderr.write('Installing the tools that build the project.\n');
  const { status } = spawnSync('npm install --include=dev --no-audit --no-fund', {
    stdio: ['inherit', 2, 2],
    shell: true,
  });
  if (status === 0) return;
  // So that the next run tries again.
  writeJson('package.json', before);
  process.exit(1);
}
