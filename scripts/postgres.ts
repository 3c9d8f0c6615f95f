import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { freePort } from './free-port';
import { findProgram } from './programs';

export interface Postgres {
  url: string;
  /** Ends the server as a crash would. */
  halt(): void;
  resume(): void;
  /** Sends a signal to each of its processes. */
  signal(name: NodeJS.Signals): void;
  stop(): void;
}

/** PostgreSQL and PgBouncer refuse to run as root. Gives the folder to the user that they then run as. */
export function handOver(folder: string): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  const owner = { uid: idOf('-u'), gid: idOf('-g') };
  chownSync(folder, owner.uid, owner.gid);
  return owner;
}

/** A PostgreSQL server on loopback, thrown away at `stop` unless it is `keptIn` a folder. Nothing, where none is installed. */
export async function startPostgres({ durable = false, keptIn = '' } = {}): Promise<Postgres | undefined> {
  const initdb = findProgram('initdb');
  if (!initdb) return undefined;
  const folder = keptIn || mkdtempSync(join(tmpdir(), 'haven-pg-'));
  mkdirSync(folder, { recursive: true });
  const owner = handOver(folder);
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(join(dirname(initdb), program), ['-D', 'data', ...args], {
      cwd: folder,
      stdio: 'ignore',
      ...owner,
    });
  const port = await freePort();
  const tuning = [
    durable ? '' : '-c fsync=off -c full_page_writes=off',
    keptIn && '-c shared_buffers=1GB -c max_wal_size=4GB',
  ];
  const resume = (): void =>
    run('pg_ctl', '-w', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ${folder} ${tuning.join(' ')}`, 'start');
  const halt = (): void => run('pg_ctl', '-w', '-m', 'immediate', 'stop');
  if (!existsSync(join(folder, 'data')))
    run('initdb', '-U', 'haven', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync');
  resume();
  return {
    url: `postgres://haven@127.0.0.1:${port}/postgres`,
    halt,
    resume,
    signal(name) {
      const main = Number.parseInt(readFileSync(join(folder, 'data/postmaster.pid'), 'utf8'));
      process.kill(main, name);
      const children = execFileSync('pgrep', ['-P', String(main)], { encoding: 'utf8' });
      for (const child of children.trim().split('\n')) process.kill(Number(child), name);
    },
    stop() {
      if (keptIn) return run('pg_ctl', '-w', '-t', '600', '-m', 'fast', 'stop');
      halt();
      rmSync(folder, { recursive: true });
    },
  };
}
