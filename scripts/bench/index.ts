/** `npm run bench [name…]`: runs the benchmarks of this folder and prints their figures as tables. */
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import type { Figure } from './figure';
import { median, percentile } from './support/measure';

const rounded = (value: number): string =>
  (Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(2 + Number(value >= 1)))).toLocaleString(
    'en-US',
  );

function summary(samples: number[] | undefined, unit: string): string {
  if (!samples) return '';
  const [low, high] = [0.25, 0.75].map((share) => rounded(percentile(samples, share)));
  return `${rounded(median(samples))} ${unit}${low === high ? '' : ` (${low}–${high})`}`;
}

function row({ name, unit, ours, baseline, atMost, atLeast }: Figure): string {
  const judged = median(ours) / (baseline ? median(baseline) : 1);
  const isMet = judged <= (atMost ?? Infinity) && judged >= (atLeast ?? -Infinity);
  const target = atMost === undefined ? (atLeast === undefined ? '' : `≥ ${atLeast}`) : `≤ ${atMost}`;
  const cells = [
    name,
    summary(ours, unit),
    summary(baseline, unit),
    baseline ? judged.toFixed(2) : '',
    isMet ? target : `${target} **missed**`,
  ];
  return `| ${cells.join(' | ')} |`;
}

const available = readdirSync(new URL('.', import.meta.url)).flatMap(
  (file) => /^(?!index|figure)([\w-]+)\.ts$/.exec(file)?.[1] ?? [],
);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : available;
const unknown = chosen.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${available.join(', ')}.`);
  process.exit(1);
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}. Medians, with the middle half of the samples.`,
);
for (const name of chosen) {
  const { run } = (await import(`./${name}.ts`)) as { run(): Promise<Figure[]> };
  const rows = (await run()).map(row);
  console.log(
    [`\n${name}\n`, '| Measure | Ours | Baseline | Ratio | Target |', '| --- | --- | --- | --- | --- |', ...rows].join(
      '\n',
    ),
  );
}
