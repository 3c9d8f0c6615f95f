import { GENERATED, PACKAGE, pathFrom } from './layout';
import type { Catalog } from '../contract/catalog';
import type { Column } from '../contract/storage';
import type { Description } from './description';
import type { ApiDocument } from './document';
import { DEFAULT_ICON } from './entities';
import { recordName } from './record-schemas';
import type { WantedTable } from './tables';

const TYPES: Record<Column['type'], string> = {
  text: 'string',
  date: 'string',
  timestamp: 'string',
  integer: 'number',
  real: 'number',
  boolean: 'boolean',
};

const union = (values: unknown[]): string => values.map((value) => JSON.stringify(value)).join(' | ') || 'never';

function columnType({ type, holds, default: fill }: Column): string {
  const value = holds?.options ? union(holds.options) : TYPES[type];
  if (holds && !holds.required) return `${value} | null`;
  return fill === undefined && (holds || type !== 'text') ? value : `Generated<${value}>`;
}

/** The database, as Kysely sees it. */
export function tableTypes(tables: WantedTable[]): string {
  const declarations = tables.map(({ name, columns }) => {
    const lines = Object.entries(columns).map(([column, as]) => `    ${column}: ${columnType(as)};`);
    return [`  ${name}: {`, '    id: Generated<number>;', ...lines, '  };'].join('\n');
  });
  return `import type { Generated } from 'kysely';\n\nexport interface Tables {\n${declarations.join('\n')}\n}\n`;
}

/** The names that the description knows, so that code naming anything else does not compile. */
export function nameTypes({ catalog, operations }: Description, document: ApiDocument): string {
  const all = Object.values(document.paths).flatMap((methods) => Object.values(methods));
  const idsOf = (feature: string): unknown[] =>
    all.filter((one) => one['x-feature'] === feature).map((one) => one.operationId);
  return [
    "import type { components, operations } from './api';",
    "import type * as client from './client';",
    "import type { Tables as OwnTables } from './tables';\n",
    'interface OwnRecords {',
    ...Object.values(catalog.entities).map(
      (entity) => `  ${entity.name}: components['schemas']['${recordName(entity)}'];`,
    ),
    '}\n',

    'interface OwnFeatures {',
    ...operations.map(({ name }) => `  ${name}: ${union(idsOf(name))};`),
    '}\n',
    `declare module '${pathFrom(GENERATED, `${PACKAGE}/src/engine/contract/generated`)}' {`,
    '  interface Generated {',
    '    tables: OwnTables;',
    '    records: OwnRecords;',
    "    schemas: components['schemas'];",
    '    operations: operations;',
    '    features: OwnFeatures;',
    '    client: typeof client;',
    '  }',
    '}\n',
  ].join('\n');
}

export function iconModule({ entities, menuGroups }: Catalog): string {
  const named = [...Object.values(entities), ...Object.values(menuGroups)].map(({ icon }) => icon);
  const icons = [...new Set([DEFAULT_ICON, ...named])].sort();
  return [
    ...icons.map((icon) => `import ${icon}Icon from '@mui/icons-material/${icon}Outlined';`),
    '\nexport const icons = {',
    ...icons.map((icon) => `  ${icon}: ${icon}Icon,`),
    '};\n',
  ].join('\n');
}
