import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findProgram } from '../../scripts/programs';
import { freePort } from './ports';

/** A throwaway PostgreSQL server on loopback. Nothing, where PostgreSQL is not installed. */
export async function startPostgres({ durable = false } = {}) {
  const initdb = findProgram('initdb');
  if (!initdb) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'haven-pg-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  const owner = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program, ...args) =>
    execFileSync(join(dirname(initdb), program), ['-D', 'data', ...args], { cwd: folder, stdio: 'ignore', ...owner });
  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k ${folder}${durable ? '' : ' -c fsync=off -c full_page_writes=off'}`;
  const resume = () => run('pg_ctl', '-w', '-l', 'log', '-o', options, 'start');
  const halt = () => run('pg_ctl', '-w', '-m', 'immediate', 'stop');
  run('initdb', '-U', 'haven', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync');
  resume();
  return {
    url: `postgres://haven@127.0.0.1:${port}/postgres`,
    halt,
    resume,
    stop() {
      halt();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The URL of a new, empty database. */
export async function createDatabase(serverUrl = process.env.TEST_POSTGRES_URL) {
  const name = `haven_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return new URL(name, serverUrl).href;
}

/** Vitest's global set-up: one server for the whole run. */
export default async function setUp() {
  const server = await startPostgres();
  if (server) process.env.TEST_POSTGRES_URL = server.url;
  return () => server?.stop();
}
