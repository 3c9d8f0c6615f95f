import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { handOver } from '../../scripts/postgres';
import { findProgram } from '../../scripts/programs';
import { testFolder } from './installations';
import { freePort } from './ports';

export const PGBOUNCER = findProgram('pgbouncer');

/** The URL of `target` by way of a PgBouncer in session mode, which ends with the test. */
export async function pgbouncerBefore(target) {
  const [url, folder, port] = [new URL(target), testFolder(), await freePort()];
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${url.port} user=${url.username}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = session',
    'default_pool_size = 30',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const child = spawn(PGBOUNCER, ['pgbouncer.ini'], { cwd: folder, ...handOver(folder) });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  await new Promise((listening, failed) => {
    child.on('close', () => failed(new Error(`PgBouncer ended:\n${output}`)));
    child.stderr.on('data', (chunk) => (output += chunk).includes('process up') && listening(undefined));
  });
  url.port = String(port);
  return url.href;
}
