/** Writes and reads under load, and beside long work. Each file of `writes/` is a part, and BENCH_PART picks one. */
import { readdirSync } from 'node:fs';
import type { Figure } from './figure';

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const file of readdirSync(new URL('writes', import.meta.url))) {
    if (process.env.BENCH_PART && file !== `${process.env.BENCH_PART}.ts`) continue;
    const part = (await import(`./writes/${file}`)) as { run?(): Promise<Figure[]> };
    figures.push(...((await part.run?.()) ?? []));
  }
  return figures;
}
