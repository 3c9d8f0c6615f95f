/** Many callers at once, against bare routes on the same database. Every commit waits for the disk. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../../postgres';
import type { Figure } from '../figure';
import { installation, type Installation } from '../support/installations';
import { callsPerSecond } from '../support/load';
import { post, sideBySide } from '../support/measure';
import { manyReaders } from '../support/readers';
import { signIn, startHaven, startNode, type Started } from '../support/server';

const WRITERS = 32;
const ROUNDS = 5;

type Dialect = Installation['dialect'];

let made = 0;

/** The first has a unique title and a place in an order. The second is indexed for search, and belongs to a person. */
const SAVES: Record<string, { path: string; body(): object }> = {
  'an emotion': { path: '/api/v1/emotion', body: () => ({ title: `Calm ${++made}`, description: 'After a walk' }) },
  'a journal entry': {
    path: '/api/v1/journal-entries',
    body: () => ({ emotion: 'Calm', emotionHeight: 4, description: `A quiet evening after walk ${++made}` }),
  },
};

async function beside<T>(
  settings: Record<string, string>,
  bareFile: string,
  measure: (server: Started, bare: Started) => Promise<T>,
): Promise<T> {
  const server = await startHaven(settings);
  try {
    const bare = await startNode(['--import', 'tsx', `scripts/bench/support/${bareFile}`], settings);
    return await measure(server, bare).finally(bare.stop);
  } finally {
    await server.stop();
  }
}

async function manyWriters(server: Started, bare: Started): Promise<Figure[]> {
  const { token } = await signIn(server);
  const figures: Figure[] = [];
  for (const [what, { path, body }] of Object.entries(SAVES)) {
    const samples = await sideBySide(
      ROUNDS,
      () => callsPerSecond(WRITERS, () => post(server.url + path, body(), token)),
      () => callsPerSecond(WRITERS, () => post(bare.url, body())),
    );
    const name = `${WRITERS} writers adding ${what}, against a bare route that commits a row and an event`;
    figures.push({ name, unit: 'a second', ...samples, atLeast: 0.5 });
  }
  const verified = await post(`${server.url}/api/v1/event-viewer/verify`, {}, token);
  if (!String(Buffer.concat(verified)).includes('"intact":true')) throw new Error('The trail does not verify.');
  return figures;
}

async function writers(dialect: Dialect): Promise<Figure[]> {
  const postgres = dialect === 'postgres' ? await startPostgres({ durable: true }) : undefined;
  if (dialect === 'postgres' && !postgres)
    throw new Error('This benchmark needs PostgreSQL: apt-get install postgresql');
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'haven-bench-'));
  const database = postgres && {
    DATABASE_URL: postgres.url,
    SECRET_KEY: 'the key of a benchmark, and of nothing else',
  };
  try {
    return await beside({ DATA_DIR, ...database }, 'bare-writer.ts', manyWriters);
  } finally {
    postgres?.stop();
    rmSync(DATA_DIR, { recursive: true });
  }
}

async function readers(dialect: Dialect): Promise<Figure[]> {
  const { settings, close } = await installation(dialect, 'small');
  return beside(settings, 'bare-server.ts', manyReaders).finally(close);
}

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const dialect of ['sqlite', 'postgres'] as const) {
    if ((process.env.BENCH_DATABASE ?? dialect) !== dialect) continue;
    for (const figure of [...(await writers(dialect)), ...(await readers(dialect))])
      figures.push({ ...figure, name: `${dialect}, ${figure.name}` });
  }
  return figures;
}
