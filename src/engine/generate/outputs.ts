/** Everything that is derived from a project's description. Nothing here writes a file. */
import type { ProjectConfig } from '../contract/project-config';
import { readDescription, type Description } from './description';
import { buildDocument, type ApiDocument } from './document';
import { entryFiles } from './entries';
import { GENERATED, partsOf, type Part } from './layout';
import { migrationIndex, planMigrations, replay, sealedFiles, type Migrations, type PlanOptions } from './migrations';
import { wantedTables, type WantedTable } from './tables';
import { iconModule, nameTypes, tableTypes } from './typings';
import {
  leftOut,
  OWNERS_FILE,
  ownersIn,
  readOwners,
  waitingFields,
  waitingReferences,
  withWaiting,
  type Owners,
} from './waiting';

export const MIGRATIONS = 'src/migrations';

const NOTICE = '// Generated from openapi/ by `npm run generate`. Do not edit.\n';

const json = (value: unknown): string => `${JSON.stringify(value, null, 1)}\n`;

/** Each file's text, by its path. */
export type Outputs = Record<string, string>;

export interface Derivation {
  config: ProjectConfig;
  parts: Part[];
  description: Description;
  document: ApiDocument;
  /** What the description declares. */
  tables: WantedTable[];
  /** That, and what the modules that are left out have stored. */
  keptTables: WantedTable[];
  owners: Owners;
  migrations: Migrations;
}

export function derive(config: ProjectConfig, options: PlanOptions = {}, parts = partsOf(config)): Derivation {
  const description = readDescription(parts);
  const document = buildDocument(description);
  const tables = description.declared.flatMap(wantedTables);
  const stored = replay(sealedFiles(MIGRATIONS));
  const present = ownersIn(description);
  const waiting = leftOut(readOwners(), present, parts, options.drops);
  const keptTables = withWaiting(tables, stored, waiting);
  const held = waitingReferences(stored, waiting, description.catalog);
  if (held.length > 0) description.catalog.waiting = held;
  const added = waitingFields(stored, waiting, description.catalog);
  if (added.length > 0) description.catalog.waitingFields = added;
  const owners = Object.fromEntries(Object.entries({ ...waiting, ...present }).sort(([a], [b]) => (a < b ? -1 : 1)));
  return {
    config,
    parts,
    description,
    document,
    tables,
    keptTables,
    owners,
    migrations: planMigrations(MIGRATIONS, keptTables, options),
  };
}

const inGenerated = (files: Outputs): Outputs =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`${GENERATED}/${name}`, name.endsWith('.ts') ? NOTICE + text : text]),
  );

/** All but the API's types and client. */
export function quickOutputs({
  config,
  parts,
  description,
  document,
  tables,
  owners,
  migrations,
}: Derivation): Outputs {
  const { files, added } = migrations;
  return {
    ...(added && { [added.file]: added.text }),
    [OWNERS_FILE]: json(owners),
    ...inGenerated({
      'migrations.ts': migrationIndex(GENERATED, files),
      'openapi.json': json(document),
      'catalog.json': json(description.catalog),
      'entity.schema.json': json(description.vocabulary),
      'tables.ts': tableTypes(tables),
      'names.ts': nameTypes(description, document),
      'icons.ts': iconModule(description.catalog),
      ...entryFiles(config, parts, description.catalog, document),
    }),
  };
}

/** Their libraries take seconds to load, so a mistake in the description is reported before they are. */
export async function clientOutputs({ document }: Derivation): Promise<Outputs> {
  const { apiClient, apiTypes } = await import('./clients');
  return inGenerated({ 'api.ts': await apiTypes(document), 'client.ts': await apiClient(document) });
}
