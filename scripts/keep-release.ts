/** `npm run keep-release`: keeps this version's description and a small data folder, for later versions to be tested against. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { version } from '../package.json';

const CLI = resolve('dist/server/cli.js');
const target = resolve('tests/fixtures/releases', version);
if (existsSync(target)) throw new Error(`${target} exists, and what a release wrote is never rewritten.`);

const scratch = mkdtempSync(join(tmpdir(), 'haven-release-'));
const env = { PORT: '0', LOG_LEVEL: 'error', DATA_DIR: join(scratch, 'data') };
const server = spawn(process.execPath, [CLI, '--demo'], { cwd: scratch, env, stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const [printed] = (await Promise.race([once(server.stdout, 'data'), once(server, 'exit')])) as unknown[];
  const [, url, password] = /running at (\S+)[^]*the password (\S+)/.exec(String(printed)) ?? [];
  if (!url) throw new Error('The demo did not start.');
  const description = await (await fetch(`${url}/api/v1/openapi.json`)).text();
  server.kill();
  await once(server, 'exit');

  const DATA_DIR = `${env.DATA_DIR}-demo`;
  execFileSync(process.execPath, [CLI, 'backup', 'backup.tar'], { cwd: scratch, env: { DATA_DIR } });
  mkdirSync(target, { recursive: true });
  execFileSync('tar', [
    '-czf',
    join(target, 'data.tar.gz'),
    '--exclude=locks',
    '--exclude=outbox',
    '-C',
    DATA_DIR,
    '.',
  ]);
  writeFileSync(join(target, 'backup.tar.gz'), gzipSync(readFileSync(join(scratch, 'backup.tar')), { level: 9 }));
  writeFileSync(join(target, 'openapi.json.gz'), gzipSync(description, { level: 9 }));
  writeFileSync(join(target, 'account.json'), `${JSON.stringify({ email: 'administrator@demo.example', password })}\n`);
  console.log(`Kept ${version} in ${target}. Commit it.`);
} finally {
  server.kill();
  rmSync(scratch, { recursive: true, force: true });
}
