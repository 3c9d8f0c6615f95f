/** How long a sign-in or a save waits during an import and its preview, beside how long those take. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { derivePassword } from '../../../src/engine/contract/password';
import { startPostgres } from '../../postgres';
import type { Figure } from '../figure';
import { readJson, timed } from '../support/measure';
import { ADMIN, signIn, startHaven, type Started } from '../support/server';

const ROWS = Math.round(100_000 * Number(process.env.BENCH_SCALE ?? 1));
const UPDATES = Math.round(ROWS / 10);
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const DIALECTS = { sqlite: 'SQLite', postgres: 'PostgreSQL' };
const ENTRIES = '/api/v1/journal-entries';

type Dialect = keyof typeof DIALECTS;

interface Sample {
  lengthMs: number;
  slowestMs: number;
}

const lines = Array.from({ length: ROWS }, (_, n) => `Joy,"Noticed on day ${n % 365}, in the morning: entry ${n}"`);
const NEW_ENTRIES = ['emotion,description', ...lines].join('\r\n');

async function post(url: string, body: FormData | object, token?: string): Promise<string> {
  const isForm = body instanceof FormData;
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(!isForm && { 'content-type': 'application/json' }),
  };
  const answer = await fetch(url, { method: 'POST', headers, body: isForm ? body : JSON.stringify(body) });
  const text = await answer.text();
  if (!answer.ok) throw new Error(`${url}: ${text.slice(0, 500)}`);
  return text;
}

/** One person signs in and another saves an entry, again and again, while the file is at work. */
async function during({ url }: Started, token: string, file: string, query: string, expected: string): Promise<Sample> {
  const credentials = { email: ADMIN.email, password: derivePassword(ADMIN.email, ADMIN.password) };
  const bystanders = [
    { restMs: 500, call: () => post(`${url}/api/v1/login`, credentials) },
    { restMs: 100, call: () => post(url + ENTRIES, { emotion: 'Calm', description: 'Meanwhile' }, token) },
  ];
  for (const { call } of bystanders) await call();
  let slowestMs = 0;
  let isRunning = true;
  const calling = bystanders.map(async ({ restMs, call }) => {
    for (; isRunning; await pause(restMs)) {
      // A call that is refused for having waited too long counts with its wait.
      const ms = await timed(() =>
        call().catch((error: Error) => /DATABASE_BUSY/.test(error.message) || Promise.reject(error)),
      );
      slowestMs = Math.max(slowestMs, ms);
    }
  });
  const body = new FormData();
  body.append('file', new File([file], 'rows.csv'));
  const lengthMs = await timed(async () => {
    const answer = await post(`${url}${ENTRIES}/import${query}`, body, token);
    if (!answer.includes(expected)) throw new Error(`The import failed: ${answer.slice(0, 500)}`);
  }).finally(() => (isRunning = false));
  await Promise.all(calling);
  return { lengthMs, slowestMs };
}

async function editedEntries({ url }: Started, token: string): Promise<string> {
  const rows: { id: number; updatedAt: string }[] = [];
  for (let page = 1; rows.length < UPDATES; page++) {
    const { response } = await readJson<{ response: { rows: typeof rows } }>(
      `${url}${ENTRIES}?sort=id&size=1000&page=${page}`,
      token,
    );
    rows.push(...response.rows);
  }
  const edits = rows.slice(0, UPDATES).map(({ id, updatedAt }) => `${id},${updatedAt},Edited entry ${id}`);
  return ['id,updatedAt,description', ...edits].join('\r\n');
}

async function measure(dialect: Dialect): Promise<Record<string, Sample>> {
  const postgres = dialect === 'postgres' ? await startPostgres({ durable: true }) : undefined;
  if (dialect === 'postgres' && !postgres)
    throw new Error('This benchmark needs PostgreSQL: apt-get install postgresql');
  const folder = mkdtempSync(join(tmpdir(), 'haven-bench-'));
  let server: Started | undefined;
  try {
    server = await startHaven({
      DATA_DIR: folder,
      ...(postgres && { DATABASE_URL: postgres.url, SECRET_KEY: 'the key of a benchmark, and of nothing else' }),
    });
    const { token } = await signIn(server);
    const entries = `${ROWS.toLocaleString('en-US')} new entries`;
    const created = `"created":${ROWS}`;
    return {
      [`a preview of ${entries}`]: await during(server, token, NEW_ENTRIES, '?dryRun=true', created),
      [`an import of ${entries}`]: await during(server, token, NEW_ENTRIES, '', created),
      [`an import of ${UPDATES.toLocaleString('en-US')} updates`]: await during(
        server,
        token,
        await editedEntries(server, token),
        '',
        `"updated":${UPDATES}`,
      ),
    };
  } finally {
    await server?.stop();
    postgres?.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [dialect, label] of Object.entries(DIALECTS) as [Dialect, string][]) {
    if (dialect !== (process.env.BENCH_DATABASE ?? dialect)) continue;
    const rounds: Record<string, Sample>[] = [];
    while (rounds.length < ROUNDS) rounds.push(await measure(dialect));
    for (const what of Object.keys(rounds[0] ?? {})) {
      const samples = rounds.map((round) => round[what] as Sample);
      figures.push({
        name: `${label}: the slowest sign-in or save during ${what}, against its length`,
        unit: 'ms',
        ours: samples.map(({ slowestMs }) => slowestMs),
        baseline: samples.map(({ lengthMs }) => lengthMs),
        atMost: 0.05,
      });
    }
  }
  return figures;
}
