import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { derivePassword } from '../../../src/engine/contract/password';

export const ADMIN = { email: 'admin@example.org', password: 'Correct-horse-7' };

export interface Started {
  url: string;
  pid: number;
  readyAfterMs: number;
  residentMegabytes(): number;
  stop(): Promise<void>;
}

/** Starting `ps` for each sample would starve the measuring process, so it serves only where there is no /proc. */
function residentKilobytes(pid: number): number {
  if (process.platform === 'linux')
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' }));
}

/** Runs Node with `args`, until it prints "running at <address>". */
export async function startNode(args: string[], env: Record<string, string>, cwd = '.'): Promise<Started> {
  const begun = performance.now();
  const child = spawn(process.execPath, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const url = await new Promise<string>((found, failed) => {
    child.on('exit', (code) => failed(new Error(`node ${args[0]} ended with ${code}.`)));
    child.stdout.on('data', (chunk: Buffer) => {
      const address = /running at (\S+)/.exec(String(chunk))?.[1];
      if (address) found(address.replace('localhost', '127.0.0.1'));
    });
  });
  return {
    url,
    pid: child.pid as number,
    readyAfterMs: performance.now() - begun,
    residentMegabytes: () => residentKilobytes(child.pid as number) / 1024,
    async stop() {
      if (child.kill()) await once(child, 'exit');
    },
  };
}

/** The built server, with its usual logging. `settings` names at least its DATA_DIR. */
export const startHaven = (settings: Record<string, string>): Promise<Started> =>
  startNode(
    [resolve('dist/server/cli.js')],
    { PORT: '0', RATE_LIMIT: '0', ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password, ...settings },
    tmpdir(),
  );

export async function signIn(
  { url }: Started,
  email = ADMIN.email,
): Promise<{ token: string; userData: { id: number } }> {
  const body = JSON.stringify({ email, password: derivePassword(email, ADMIN.password) });
  const answer = await fetch(`${url}/api/v1/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  if (!answer.ok) throw new Error(`${email} could not sign in: ${await answer.text()}`);
  return ((await answer.json()) as { response: Awaited<ReturnType<typeof signIn>> }).response;
}
