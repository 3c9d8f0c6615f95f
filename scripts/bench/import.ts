/** An import through HTTP, beside parsing the same file and inserting the very same rows and events by plain SQL. */
import { setTimeout as pause } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import type { Figure } from './figure';
import { percentile, read, timed } from './support/measure';
import { withScratchServer, type Scratch } from './support/scratch';

const ROWS = 100_000;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const TABLES = ['perception', 'eventLink', 'systemEvent'];

const lines = Array.from({ length: ROWS }, (_, n) => `Ощущение ${n},"Noticed on day ${n % 365}, in the morning"`);
const FILE = ['title,description', ...lines].join('\r\n');

/** Gives the time of the import, the waits of list requests made meanwhile, and the rows that it stored. */
async function importOnce({ server, token, database }: Scratch) {
  const body = new FormData();
  body.append('file', new File([FILE], 'rows.csv'));
  const waits: number[] = [];
  let isRunning = true;
  const asking = (async () => {
    for (; isRunning; await pause(50)) waits.push(await timed(() => read(`${server.url}/api/v1/emotion`, token)));
  })();
  const ms = await timed(async () => {
    const headers = { authorization: `Bearer ${token}` };
    const answer = await (
      await fetch(`${server.url}/api/v1/perception/import`, { method: 'POST', headers, body })
    ).text();
    if (!answer.includes(`"created":${ROWS}`)) throw new Error(`The import failed: ${answer.slice(0, 500)}`);
  }).finally(() => (isRunning = false));
  await asking;
  const stored = TABLES.map(
    (table) =>
      database
        .prepare(`select * from "${table}" order by "id" desc limit ${ROWS}`)
        .raw()
        .all()
        .reverse() as unknown[][],
  );
  return { ms, waits, stored };
}

function insertPlainly({ database }: Scratch, stored: unknown[][][]): Promise<number> {
  database.pragma('synchronous = FULL');
  const insertAll = database.transaction(() =>
    stored.forEach((rows, index) => {
      const insert = database.prepare(`insert into "${TABLES[index]}" values (${rows[0]?.map(() => '?').join()})`);
      for (const row of rows) insert.run(row);
    }),
  );
  return timed(async () => {
    parse(FILE);
    insertAll();
  });
}

export async function run(): Promise<Figure[]> {
  const [ours, baseline, waits]: [number[], number[], number[][]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const imported = await withScratchServer(importOnce);
    ours.push(imported.ms);
    waits.push(imported.waits);
    baseline.push(await withScratchServer((scratch) => insertPlainly(scratch, imported.stored)));
  }
  return [
    { name: 'Import of 100,000 rows, against parsing and plain SQL', unit: 'ms', ours, baseline, atMost: 3 },
    { name: 'A list request during the import', unit: 'ms', ours: waits.flat() },
    { name: 'The slowest such request', unit: 'ms', ours: waits.map((round) => percentile(round, 1)) },
  ];
}
