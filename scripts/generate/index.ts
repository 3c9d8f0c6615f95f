/** `npm run generate`. With `--check` it only reports stale files; with `--draft` it leaves the migration open. */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readDescription } from './description';
import { buildDocument } from './document';
import { isDraft, migrationFiles, migrationOutputs } from './migrations';
import { MIGRATIONS } from './plan';
import { DescriptionError } from './source';
import { wantedTables } from './tables';
import { iconModule, nameTypes, tableTypes } from './typings';

const NOTICE = '// Generated from openapi/ by `npm run generate`. Do not edit.\n';

const json = (value: unknown): string => `${JSON.stringify(value, null, 1)}\n`;

async function outputs(draft: boolean): Promise<Record<string, string>> {
  const description = readDescription();
  const document = buildDocument(description);
  const tables = description.declared.flatMap(wantedTables);
  const migrations = migrationOutputs(tables, draft);
  // Loaded last, so that a mistake in the description is reported at once.
  const { apiClient, apiTypes } = await import('./clients');
  return {
    ...migrations,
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

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { check: { type: 'boolean' }, draft: { type: 'boolean' } } });
  const changed = Object.entries(await outputs(values.draft ?? false))
    .map(([file, text]) => [file, file.endsWith('.ts') ? NOTICE + text : text] as const)
    .filter(([file, text]) => !existsSync(file) || readFileSync(file, 'utf8') !== text);
  const files = changed.map(([file]) => `  ${file}`).join('\n');
  if (values.check) {
    if (changed.length > 0) throw new DescriptionError(`These files are stale; run \`npm run generate\`:\n${files}`);
    return;
  }
  for (const draft of migrationFiles().filter(isDraft)) rmSync(`${MIGRATIONS}/${draft}`);
  for (const [file, text] of changed) writeFileSync(file, text);
  console.log(changed.length > 0 ? `Generated:\n${files}` : 'Everything is up to date.');
}

await main().catch((error: unknown) => {
  console.error(error instanceof DescriptionError ? error.message : error);
  process.exitCode = 1;
});
