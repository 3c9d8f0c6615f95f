/** How long others wait while a person with many journal entries is erased. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ROLE } from 'haven-console/roles';
import { sql } from 'kysely';
import { SYSTEM } from '../../../src/engine/server/access/actor';
import { closeApp } from '../../../src/engine/server/core/app';
import { readSettings } from '../../../src/engine/server/core/settings';
import { write } from '../../../src/engine/server/core/work';
import { insertMany, insertOne } from '../../../src/engine/server/resource/typed';
import { openInstallation } from '../../../src/engine/server/serve';
import { project } from '../../../src/generated/project';
import { startPostgres } from '../../postgres';
import { sampleUser } from '../../sample/rows';
import type { Figure } from '../figure';
import { post } from '../support/measure';
import { signIn, startHaven, type Started } from '../support/server';

const ENTRIES = Math.round(20_000 * Number(process.env.BENCH_SCALE ?? 1));
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const AT_ONCE = 1000;
const BETWEEN_CALLS_MS = 20;

/** Each person wrote their own entries, so the trail names them as often. Gives their ids. */
async function addPeople(settings: Record<string, string>): Promise<number[]> {
  const app = await openInstallation(project, readSettings(project, { ...settings, LOG_LEVEL: 'error' }));
  const ids: number[] = [];
  while (ids.length < ROUNDS) {
    const person = { ...sampleUser(ids.length), roleId: ROLE.user };
    const { id: userId } = await write({ app, actor: SYSTEM }, (work) => insertOne(work, 'user', person));
    const actor = { ...SYSTEM, userId, name: `Person ${userId}` };
    for (let made = 0; made < ENTRIES; made += AT_ONCE) {
      const entries = Array.from({ length: Math.min(AT_ONCE, ENTRIES - made) }, (_, index) => ({
        userId,
        emotion: 'Calm',
        description: `A quiet evening after walk ${made + index}`,
      }));
      await write({ app, actor }, (work) => insertMany(work, 'journalEntry', entries));
    }
    ids.push(userId);
  }
  if (app.store.dialect === 'postgres') await sql`vacuum analyze`.execute(app.store.db);
  await closeApp(app);
  return ids;
}

async function timed(act: () => Promise<unknown>): Promise<number> {
  const begun = performance.now();
  await act();
  return performance.now() - begun;
}

async function ask(url: string, request?: RequestInit): Promise<void> {
  const answer = await fetch(url, request);
  const text = await answer.text();
  if (!answer.ok) throw new Error(`${url} answered ${text}`);
}

async function measure(server: Started, userIds: number[]): Promise<Figure[]> {
  const { token } = await signIn(server);
  let saves = 0;
  const others: Record<string, () => Promise<unknown>> = {
    'sign-in': () => signIn(server),
    save: () => post(`${server.url}/api/v1/emotion`, { title: `Calm ${++saves}` }, token),
    '/healthz': () => ask(`${server.url}/healthz`),
  };
  const lengths: number[] = [];
  const slowest = new Map(Object.keys(others).map((name) => [name, [] as number[]]));
  // The first call of a route compiles its schemas.
  for (const act of Object.values(others)) await act();
  for (const userId of userIds) {
    let isOver = false;
    const request = { method: 'DELETE', headers: { authorization: `Bearer ${token}` } };
    const erasing = timed(() => ask(`${server.url}/api/v1/user/${userId}`, request));
    const waiting = Object.entries(others).map(async ([name, act]) => {
      let longest = 0;
      while (!isOver) {
        longest = Math.max(longest, await timed(act));
        await pause(BETWEEN_CALLS_MS);
      }
      slowest.get(name)?.push(longest);
    });
    lengths.push(await erasing.finally(() => (isOver = true)));
    await Promise.all(waiting);
  }
  return [...slowest].map(([name, ours]) => ({
    name: `slowest ${name} while a user with ${ENTRIES} entries is erased, against the erasure's length`,
    unit: 'ms',
    ours,
    baseline: lengths,
    atMost: 0.05,
  }));
}

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const dialect of ['sqlite', 'postgres'] as const) {
    if ((process.env.BENCH_DATABASE ?? dialect) !== dialect) continue;
    const postgres = dialect === 'postgres' ? await startPostgres({ durable: true }) : undefined;
    if (dialect === 'postgres' && !postgres)
      throw new Error('This benchmark needs PostgreSQL: apt-get install postgresql');
    const DATA_DIR = mkdtempSync(join(tmpdir(), 'haven-bench-'));
    const settings = {
      DATA_DIR,
      ...(postgres && { DATABASE_URL: postgres.url, SECRET_KEY: 'the key of a benchmark, and of nothing else' }),
    };
    try {
      // The first start makes the administrator, which it does only while there is no account.
      await (await startHaven(settings)).stop();
      const userIds = await addPeople(settings);
      const server = await startHaven(settings);
      const measured = await measure(server, userIds).finally(server.stop);
      figures.push(...measured.map((figure) => ({ ...figure, name: `${dialect}, ${figure.name}` })));
    } finally {
      postgres?.stop();
      rmSync(DATA_DIR, { recursive: true });
    }
  }
  return figures;
}
