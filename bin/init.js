// `haven-console init`: makes the working folder a project. It overwrites no file and no script.
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import process from 'node:process';
import { PACKAGE, readJson, writeJson } from './toolkit.js';

const SCRIPTS = {
  start: 'haven-console serve',
  dev: 'haven-console dev',
  generate: 'haven-console generate',
  build: 'haven-console build',
  test: 'haven-console test',
};

export function init() {
  if (!existsSync('node_modules/haven-console')) {
    process.stderr.write('Install the package in this folder first, with npm install, and then run init again.\n');
    process.exit(1);
  }
  const keeping = { recursive: true, force: false };
  cpSync(`${PACKAGE}/template/project`, '.', keeping);
  // npm packs no file of this name.
  cpSync(`${PACKAGE}/template/gitignore`, '.gitignore', keeping);
  for (const folder of ['openapi/entities', 'openapi/operations']) mkdirSync(folder, { recursive: true });
  const manifest = readJson('package.json');
  // `npm init` writes a test script that only fails.
  const own = Object.entries(manifest.scripts ?? {}).filter(([, script]) => !script.includes('no test specified'));
  writeJson('package.json', {
    private: true,
    ...manifest,
    type: 'module',
    scripts: { ...SCRIPTS, ...Object.fromEntries(own) },
  });
}
