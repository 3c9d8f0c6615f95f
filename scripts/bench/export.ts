/** How far an export of a million rows raises the server's memory. */
import type { Figure } from './figure';
import { timed } from './support/measure';
import { withScratchServer, type Scratch } from './support/scratch';

const ROWS = 1_000_000;

const FILL = `with recursive "n" ("i") as (select 1 union all select "i" + 1 from "n" where "i" < ${ROWS})
  insert into "perception" ("title", "title__key", "description", "creatorId", "createdAt", "updatedAt")
  select 'Ощущение ' || "i", 'ощущение ' || "i", 'Noticed on day ' || ("i" % 365) || ', in the morning', 1, :now, :now from "n"`;

async function measure({ server, token, database }: Scratch, format: string): Promise<Figure[]> {
  database.prepare(FILL).run({ now: new Date().toISOString() });
  const before = server.residentMegabytes();
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, server.residentMegabytes())), 200);
  const ms = await timed(async () => {
    const headers = { authorization: `Bearer ${token}` };
    const answer = await fetch(`${server.url}/api/v1/perception/export?format=${format}`, { headers });
    let bytes = 0;
    await answer.body?.pipeTo(new WritableStream({ write: (chunk: Uint8Array) => void (bytes += chunk.length) }));
    if (answer.headers.get('x-total-count') !== String(ROWS) || bytes < ROWS * 10)
      throw new Error(`The export answered ${answer.status}, with ${bytes} bytes.`);
  }).finally(() => clearInterval(watch));
  const name = `Export of 1,000,000 rows as ${format.toUpperCase()}`;
  return [
    { name: `${name}: rise in memory`, unit: 'MB', ours: [peak - before], atMost: 100 },
    { name: `${name}: time`, unit: 's', ours: [ms / 1000] },
  ];
}

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const format of ['csv', 'xlsx'])
    figures.push(...(await withScratchServer((scratch) => measure(scratch, format))));
  return figures;
}
