import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { freshEnvironment } from './environment';

const CLI = resolve('dist/server/cli.js');

/** Runs a command of the built program to its end. */
export async function runCommand(environment, args, { cli = CLI, cwd = tmpdir() } = {}) {
  const child = spawn(process.execPath, [cli, ...args], { cwd, env: { PATH: process.env.PATH, ...environment } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const [code] = await once(child, 'close');
  return { code, output };
}

/**
 * The built server as a process of its own. It needs `npm run build`, which `npm test` has done.
 * `launcher` is a command that prepares something and then becomes the server.
 */
export async function startProcess(overrides = {}, { args = [], cli = CLI, cwd = tmpdir(), launcher = [] } = {}) {
  const environment = await freshEnvironment(overrides);
  let child;
  const server = {
    environment,
    url: '',
    /** All that it has printed and logged. */
    output: '',
    get pid() {
      return child.pid;
    },
    async start(changed = {}) {
      // It comes back on the same port, so that open pages and printed links still work.
      const port = server.url && { PORT: new URL(server.url).port };
      const [program, ...rest] = [...launcher, process.execPath, cli, ...args];
      child = spawn(program, rest, {
        cwd,
        env: { PATH: process.env.PATH, ...environment, ...port, ...changed },
      });
      server.output = '';
      child.stderr.on('data', (chunk) => (server.output += chunk));
      server.url = await new Promise((found, failed) => {
        child.on('close', () => failed(new Error(`The server ended:\n${server.output}`)));
        child.stdout.on('data', (chunk) => {
          const address = /running at (\S+)/.exec((server.output += chunk))?.[1];
          if (address) found(address);
        });
      });
    },
    async kill(signal = 'SIGTERM') {
      if (child.kill(signal)) await once(child, 'exit');
      return child.exitCode;
    },
    async restart(changed = {}) {
      await server.kill();
      await server.start(changed);
    },
    async stop() {
      await server.kill('SIGKILL');
      for (const suffix of ['', '-demo']) rmSync(environment.DATA_DIR + suffix, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}
