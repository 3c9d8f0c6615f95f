import { readdirSync, readFileSync } from 'node:fs';
import type { Step } from '../../src/contract/storage';
import { StoredSchema } from '../../src/contract/stored-schema';
import { MIGRATIONS, Plan } from './plan';
import { DescriptionError } from './source';
import type { WantedTable } from './tables';

export const isDraft = (file: string): boolean => file.endsWith('_draft.json');

export const migrationFiles = (): string[] =>
  readdirSync(MIGRATIONS)
    .filter((file) => file.endsWith('.json'))
    .sort();

function replay(files: string[]): StoredSchema {
  const stored = new StoredSchema();
  for (const file of files) {
    try {
      for (const step of JSON.parse(readFileSync(`${MIGRATIONS}/${file}`, 'utf8')) as Step[]) stored.apply(step);
    } catch (error) {
      throw new DescriptionError(`${MIGRATIONS}/${file}:1: ${(error as Error).message}`);
    }
  }
  return stored;
}

/** The time in UTC, but never before the newest migration, whatever this machine's clock says. */
function nextStamp(files: string[]): string {
  const now = Number(new Date().toISOString().replace(/\D/g, '').slice(0, 14));
  return String(Math.max(now, ...files.map((file) => Number.parseInt(file, 10) + 1)));
}

/** The index of all migrations, and a new migration if the description has moved on from them. */
export function migrationOutputs(wanted: WantedTable[], draft: boolean): Record<string, string> {
  const files = migrationFiles().filter((file) => !isDraft(file));
  const stamp = nextStamp(files);
  const { steps } = new Plan(replay(files), stamp, wanted);
  const outputs: Record<string, string> = {};
  if (steps.length > 0) {
    const tables = [...new Set(steps.flatMap((step) => ('table' in step ? [step.table] : [])))];
    const subject = tables.slice(0, 3).join('-') + (tables.length > 3 ? '-and-more' : '');
    const file = `${stamp}_${draft ? 'draft' : files.length === 0 ? 'initial' : subject}.json`;
    outputs[`${MIGRATIONS}/${file}`] = `[\n${steps.map((step) => `  ${JSON.stringify(step)}`).join(',\n')}\n]\n`;
    files.push(file);
  }
  outputs['src/generated/migrations.ts'] = [
    "import type { Migration } from '../contract/storage';",
    ...files.map((file, index) => `import steps${index} from '../server/store/migrations/${file}';`),
    '\nexport const migrations = [',
    ...files.map((file, index) => `  { name: '${file.replace(/\.json$/, '')}', steps: steps${index} },`),
    '] as unknown as Migration[];\n',
  ].join('\n');
  return outputs;
}
