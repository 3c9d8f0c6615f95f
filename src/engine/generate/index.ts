/**
 * `npm run generate`. `--drop <name>` lets the migration delete a field or an entity. With `--check` it only reports
 * stale files; with `--draft` it leaves the migration open.
 */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readDescription, type Description } from './description';
import { buildDocument } from './document';
import { draftFiles, effectsOf, migrationIndex, planMigrations, type Migrations } from './migrations';
import { DescriptionError } from './source';
import { wantedTables, type WantedTable } from './tables';
import { iconModule, nameTypes, tableTypes } from './typings';

const MIGRATIONS = 'src/server/store/migrations';

const NOTICE = '// Generated from openapi/ by `npm run generate`. Do not edit.\n';

const json = (value: unknown): string => `${JSON.stringify(value, null, 1)}\n`;

async function outputs(
  description: Description,
  tables: WantedTable[],
  { files, added }: Migrations,
): Promise<Record<string, string>> {
  const document = buildDocument(description);
  // Loaded last, so that a mistake in the description is reported at once.
  const { apiClient, apiTypes } = await import('./clients');
  return {
    ...(added && { [added.file]: added.text }),
    'src/generated/migrations.ts': migrationIndex('src/generated', files),
    'src/generated/openapi.json': json(document),
    'src/generated/catalog.json': json(description.catalog),
    'src/generated/entity.schema.json': json(description.vocabulary),
    'src/generated/tables.ts': tableTypes(tables),
    'src/generated/names.ts': nameTypes(description, document),
    'src/generated/icons.ts': iconModule(description.catalog),
    'src/generated/api.ts': await apiTypes(document),
    'src/generated/client.ts': await apiClient(document),
  };
}

function readArguments(): { check?: boolean; draft?: boolean; drop?: string[] } {
  try {
    return parseArgs({
      options: { check: { type: 'boolean' }, draft: { type: 'boolean' }, drop: { type: 'string', multiple: true } },
    }).values;
  } catch (error) {
    throw new DescriptionError(`${(error as Error).message}\nUsage: npm run generate -- [--drop <entity>[.<field>]]…`);
  }
}

async function main(): Promise<void> {
  const values = readArguments();
  const description = readDescription();
  const tables = description.declared.flatMap(wantedTables);
  const migrations = planMigrations(MIGRATIONS, tables, { draft: values.draft, drops: values.drop });
  const changed = Object.entries(await outputs(description, tables, migrations))
    .map(([file, text]) => [file, file.endsWith('.ts') ? NOTICE + text : text] as const)
    .filter(([file, text]) => !existsSync(file) || readFileSync(file, 'utf8') !== text);
  const files = changed.map(([file]) => `  ${file}`).join('\n');
  if (values.check) {
    if (changed.length > 0) throw new DescriptionError(`These files are stale; run \`npm run generate\`:\n${files}`);
    return;
  }
  for (const draft of draftFiles(MIGRATIONS)) if (draft !== migrations.added?.file) rmSync(draft);
  for (const [file, text] of changed) writeFileSync(file, text);
  console.log(changed.length > 0 ? `Generated:\n${files}` : 'Everything is up to date.');
  const effects = effectsOf(migrations.added?.steps ?? []);
  if (effects.length > 0) console.log(`In stored data:\n${effects.map((effect) => `  ${effect}`).join('\n')}`);
}

await main().catch((error: unknown) => {
  console.error(error instanceof DescriptionError ? error.message : error);
  process.exitCode = 1;
});
