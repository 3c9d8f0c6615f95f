#!/usr/bin/env node
// The package's command. It runs before a project's tools are installed, so it is plain JavaScript.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { init } from './init.js';
import { fitNativeParts } from './native.js';
import { installToolkit, isOwnCheckout } from './toolkit.js';

const TOOLS = ['generate', 'dev', 'build', 'test'];

/** @param {string[]} args */
async function runTool(...args) {
  installToolkit();
  // In the checkout, scripts/install.js has done this.
  if (!isOwnCheckout()) fitNativeParts();
  (await import('tsx/esm/api')).register();
  const { runTool: run } = await import('../src/engine/tools/commands.ts');
  process.exitCode = await run(args);
}

const [command, ...args] = process.argv.slice(2);

if (command === 'init') {
  init();
  await runTool('generate');
  if (!process.exitCode) process.stdout.write('\nThe project is ready. Start it with: npm start\n');
} else if (TOOLS.includes(command)) {
  await runTool(command, ...args);
} else if (existsSync('src/haven.config.ts') && !isOwnCheckout()) {
  // In a project, `serve`, `backup` and the rest are those of its own build, which alone knows its tables.
  // Only these catch up with the sources. A backup that did so would migrate the data under a running server.
  const catchesUp = ['serve', '--demo', 'restore'].includes(command ?? 'serve');
  if (catchesUp || !existsSync('dist/server/cli.js')) await runTool('refresh');
  if (!process.exitCode) await import(pathToFileURL(resolve('dist/server/cli.js')).href);
} else {
  await import('../dist/server/cli.js');
}
