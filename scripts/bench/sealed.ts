/** The journal as it is, beside the same entity unsealed. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../postgres';
import type { Figure } from './figure';
import { percentile, read, sideBySide, timed } from './support/measure';
import { ADMIN, signIn, startNode } from './support/server';

const ENTRIES = 100_000 * Number(process.env.BENCH_SCALE ?? 1);

interface Journal {
  list(caller: 'admin' | 'therapist', query: string): Promise<number>;
  stop(): Promise<void>;
}

async function startJournal(dialect: string, isSealed: boolean): Promise<Journal> {
  const folder = mkdtempSync(join(tmpdir(), 'haven-bench-'));
  const postgres = dialect === 'postgres' ? await startPostgres() : undefined;
  const server = await startNode(['--import', 'tsx', 'scripts/bench/support/journal-server.ts'], {
    PORT: '0',
    RATE_LIMIT: '0',
    DATA_DIR: folder,
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    SIGN_IN_ROLES: '2,3',
    ENTRIES: String(ENTRIES),
    ...(postgres && { DATABASE_URL: postgres.url, SECRET_KEY: 'a key of thirty-two characters or more' }),
    ...(!isSealed && { UNSEALED: 'true' }),
  });
  const tokens = {
    admin: (await signIn(server)).token,
    therapist: (await signIn(server, 'therapist@example.org')).token,
  };
  return {
    list: (caller, query) => timed(() => read(`${server.url}/api/v1/journal-entries?${query}`, tokens[caller])),
    async stop() {
      await server.stop();
      postgres?.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The slowest page that is asked for while all entries are searched. */
async function slowestBesideSearch(journal: Journal): Promise<number> {
  let isSearching = true;
  const search = journal.list('admin', 'q=lighthouse').finally(() => (isSearching = false));
  const waits: number[] = [];
  while (isSearching) waits.push(await journal.list('admin', 'size=25'));
  await search;
  return percentile(waits, 1);
}

async function figuresOn(dialect: string): Promise<Figure[]> {
  const [sealed, open] = await Promise.all([startJournal(dialect, true), startJournal(dialect, false)]);
  const compare = async (
    name: string,
    rounds: number,
    measure: (journal: Journal) => Promise<number>,
    atMost?: number,
  ): Promise<Figure> => ({
    name: `${dialect}: ${name}`,
    unit: 'ms',
    atMost,
    ...(await sideBySide(
      rounds,
      () => measure(sealed),
      () => measure(open),
    )),
  });
  try {
    return [
      await compare('a page of 25', 400, (journal) => journal.list('admin', 'size=25'), 1.3),
      await compare("a therapist's search, a rare word", 60, (journal) => journal.list('therapist', 'q=lighthouse'), 3),
      await compare("a therapist's search, a common word", 60, (journal) => journal.list('therapist', 'q=sister'), 3),
      await compare('a search of all entries', 3, (journal) => journal.list('admin', 'q=lighthouse')),
      await compare('the slowest page meanwhile', 3, slowestBesideSearch),
    ];
  } finally {
    await sealed.stop();
    await open.stop();
  }
}

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const dialect of process.env.BENCH_DATABASE ? [process.env.BENCH_DATABASE] : ['sqlite', 'postgres'])
    figures.push(...(await figuresOn(dialect)));
  return figures;
}
