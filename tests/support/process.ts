import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { freshEnvironment } from './environment';

/** The built server as a process of its own. It needs `npm run build`, which `npm test` has done. */
export async function startProcess(overrides = {}, { args = [], cli = resolve('dist/server/cli.js') } = {}) {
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
      child = spawn(process.execPath, [cli, ...args], {
        cwd: tmpdir(),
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
