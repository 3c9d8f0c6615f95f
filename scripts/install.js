// Runs before anything is installed, so it is plain JavaScript and uses only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { fitNativeParts } from '../bin/native.js';

/** @param {string} file @returns {Record<string, { version: string, optional?: boolean }>} */
const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

const installed = packagesIn('node_modules/.package-lock.json');
const isStale = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
);

// `npm ci` runs `prepare`, which runs this again.
if (isStale && !process.env.HAVEN_INSTALLING) {
  process.stderr.write('Installing packages. Where SQLite has to be compiled, this takes a few minutes.\n');
  // Under `npm install --global <git URL>` or `npm pack --dry-run`, the inner npm would inherit those flags.
  const command = 'npm ci --include=dev --global=false --dry-run=false --no-audit --no-fund';
  const env = { ...process.env, HAVEN_INSTALLING: 'true' };
  process.exitCode = spawnSync(command, { stdio: ['inherit', 2, 2], shell: true, env }).status ?? 1;
}

if (!process.exitCode) fitNativeParts();
