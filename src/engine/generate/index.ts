/** `npm run generate`: brings the generated files in step with the description. */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readConfig } from './layout';
import { draftFiles, effectsOf, type PlanOptions } from './migrations';
import { clientOutputs, derive, MIGRATIONS, quickOutputs, type Derivation, type Outputs } from './outputs';
import { DescriptionError } from './source';

const staleAmong = (outputs: Outputs): [string, string][] =>
  Object.entries(outputs).filter(([file, text]) => !existsSync(file) || readFileSync(file, 'utf8') !== text);

const listed = (files: [string, string][]): string => files.map(([file]) => `  ${file}`).join('\n');

/** Writes those that differ, and drops a draft migration that they replace. */
export function writeOutputs({ migrations }: Derivation, outputs: Outputs): [string, string][] {
  const stale = staleAmong(outputs);
  for (const draft of draftFiles(MIGRATIONS)) if (draft !== migrations.added?.file) rmSync(draft);
  for (const [file, text] of stale) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  return stale;
}

/** With `check` it writes nothing, and fails if anything is stale. */
export async function generate({ check, ...options }: PlanOptions & { check?: boolean }): Promise<void> {
  const derivation = derive(await readConfig(), options);
  const outputs = { ...quickOutputs(derivation), ...(await clientOutputs(derivation)) };
  if (check) {
    const stale = staleAmong(outputs);
    if (stale.length > 0)
      throw new DescriptionError(`These files are stale; run \`npm run generate\`:\n${listed(stale)}`);
    return;
  }
  const written = writeOutputs(derivation, outputs);
  console.log(written.length > 0 ? `Generated:\n${listed(written)}` : 'Everything is up to date.');
  const effects = effectsOf(derivation.migrations.added?.steps ?? []);
  if (effects.length > 0) console.log(`In stored data:\n${effects.map((effect) => `  ${effect}`).join('\n')}`);
}
