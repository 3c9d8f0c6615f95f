/** What 200 more entities cost: generation should grow no faster than their number, and the sign-in screen not at all. */
import { catalog } from './support/catalog';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { entryBytes } from '../built-sizes';
import { copyProject } from '../project-copy';
import type { Figure } from './figure';
import { sideBySide, timed } from './support/measure';

const MORE = 200;

const runIn = (cwd: string, command: string): Promise<unknown> =>
  promisify(execFile)(process.execPath, ['bin/haven-console.js', command], { cwd });

export async function run(): Promise<Figure[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'haven-schema-'));
  const [grown, present] = [join(scratch, 'grown'), join(scratch, 'present')];
  const example = readFileSync('tests/fixtures/entities/breathingExercise.yaml', 'utf8');
  try {
    for (const folder of [grown, present]) copyProject('.', folder);
    mkdirSync(join(grown, 'openapi/entities'), { recursive: true });
    for (let n = 0; n < MORE; n++)
      writeFileSync(
        join(grown, `openapi/entities/extra${n}.yaml`),
        example.replace(/breathing-?[eE]xercises?/g, `extra${n}`),
      );
    const generate = (folder: string) => () => timed(() => runIn(folder, 'generate'));
    const times = await sideBySide(3, generate(grown), generate(present));
    for (const folder of [grown, present]) await runIn(folder, 'build');
    const { length } = Object.keys(catalog.entities);
    // Before compression, since the hashes in file names compress differently from one build to the next.
    const bytes = (folder: string): number[] => [entryBytes(join(folder, 'dist/web'), '')];
    return [
      {
        name: `generation with ${length + MORE} entities, against ${length}`,
        unit: 'ms',
        ...times,
        atMost: Number(((length + MORE) / length).toFixed(1)),
      },
      {
        name: "the sign-in screen's files, likewise",
        unit: 'bytes',
        ours: bytes(grown),
        baseline: bytes(present),
        atMost: 1,
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
