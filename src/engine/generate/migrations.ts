import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, posix } from 'node:path';
import { isDraft, type Step } from '../contract/storage';
import { StoredSchema } from '../contract/stored-schema';
import { Plan } from './plan';
import { DescriptionError } from './source';
import type { WantedTable } from './tables';

const nameOf = (file: string): string => basename(file, '.json');

/** The paths of the folder's migrations, oldest first. */
function migrationFiles(folder: string): string[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
  return files.sort().map((file) => `${folder}/${file}`);
}

export const draftFiles = (folder: string): string[] => migrationFiles(folder).filter((file) => isDraft(nameOf(file)));

/** The paths of those that are no draft. */
export const sealedFiles = (folder: string): string[] =>
  migrationFiles(folder).filter((file) => !isDraft(nameOf(file)));

export function replay(files: string[]): StoredSchema {
  const stored = new StoredSchema();
  for (const file of files) {
    try {
      for (const step of JSON.parse(readFileSync(file, 'utf8')) as Step[]) stored.apply(step);
    } catch (error) {
      throw new DescriptionError(`${file}:1: ${(error as Error).message}`);
    }
  }
  return stored;
}

/** The time in UTC, but never before the newest migration, whatever this machine's clock says. */
function nextStamp(files: string[], ignoresClock: boolean): string {
  const now = ignoresClock ? 20000101000000 : Number(new Date().toISOString().replace(/\D/g, '').slice(0, 14));
  return String(Math.max(now, ...files.map((file) => Number.parseInt(nameOf(file), 10) + 1)));
}

function subjectOf(steps: Step[]): string {
  const tables = [...new Set(steps.flatMap((step) => ('table' in step ? [step.table] : [])))];
  const subject = tables.slice(0, 3).join('-') + (tables.length > 3 ? '-and-more' : '');
  return subject === 'draft' ? 'draft-table' : subject;
}

export interface Migrations {
  /** The paths of all, the new one included. */
  files: string[];
  added?: { file: string; text: string; steps: Step[] };
}

export interface PlanOptions {
  draft?: boolean;
  drops?: readonly string[];
  /** Made by a start rather than by a developer, so every machine that does so must come to the same name. */
  unattended?: boolean;
}

/** The migrations of `folder`, with a new one if `wanted` has moved on from them. It writes nothing. */
export function planMigrations(
  folder: string,
  wanted: WantedTable[],
  { draft = false, drops = [], unattended = false }: PlanOptions = {},
): Migrations {
  const files = sealedFiles(folder);
  const stamp = nextStamp(files, unattended);
  const { steps } = new Plan(replay(files), stamp, wanted, draft ? 'all' : drops);
  if (steps.length === 0) return { files };
  const file = `${folder}/${stamp}_${draft ? 'draft' : files.length === 0 ? 'initial' : subjectOf(steps)}.json`;
  const text = `[\n${steps.map((step) => `  ${JSON.stringify(step)}`).join(',\n')}\n]\n`;
  return { files: [...files, file], added: { file, text, steps } };
}

/** The module, to be written into `folder`, that lists the migrations for the server. */
export function migrationIndex(folder: string, files: string[]): string {
  return [
    "import type { Migration } from 'haven-console/contract';",
    ...files.map((file, index) => `import steps${index} from '${posix.relative(folder, file)}';`),
    '\nexport const migrations = [',
    ...files.map((file, index) => `  { name: '${nameOf(file)}', steps: steps${index} },`),
    '] as unknown as Migration[];\n',
  ].join('\n');
}

/** What a migration will do to stored values, for the developer to read before committing it. */
export function effectsOf(steps: Step[]): string[] {
  const created = steps.flatMap((step) => (step.op === 'createTable' ? step.table : []));
  const checked = (name: string, mend?: object): string =>
    `${name}: stored values are converted and checked at start${mend ? `, and mended by ${JSON.stringify(mend)}` : ''}`;
  return steps.flatMap((step) => {
    if (step.op === 'changeField') return checked(`${step.table}.${step.field}`, step.as.mend);
    if (step.op === 'dropTable') return `${step.table.replace('__', '.')}: deleted with all that it holds`;
    if (step.op === 'dropColumn' && !step.column.includes('__'))
      return `${step.table}.${step.column}: deleted with all that it holds`;
    if (step.op === 'createIndex' && step.unique && !created.includes(step.table))
      return `${step.table}.${step.columns.at(-1)?.replace(/__key$/, '')}: stored values must not repeat`;
    const isUnfilled = step.op === 'addColumn' && step.as.default === undefined && !step.as.mend;
    return isUnfilled && step.as.holds?.required
      ? `${step.table}.${step.column}: required, so any stored row stops the start; give it a default or an x-mend`
      : [];
  });
}
