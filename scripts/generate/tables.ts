import type { Field } from '../../src/contract/catalog';
import { kinds } from '../../src/contract/kinds';
import { comparedColumn, derivedOf, joinTable, keyColumn, SEARCH_COLUMN } from '../../src/contract/storage';
import type { Column, Derived, Holds, Index } from '../../src/contract/storage';
import type { Declared } from './description';
import { limitsOf, withoutUndefined } from './fields';
import type { Source } from './source';
import type { EntityFile } from './vocabulary';

/** A table as the description wants it. Every table also has an `id`. */
export interface WantedTable {
  name: string;
  source: Source<EntityFile>;
  formerNames: string[];
  columns: Record<string, Column>;
  formerColumnNames: Record<string, string[]>;
  indexes: Index[];
  derived?: Derived;
  counted?: boolean;
  textIndexed?: boolean;
}

function holdsOf(field: Field): Holds {
  const options = field.options?.map(({ value }) => value);
  return withoutUndefined({
    kind: field.kind,
    required: field.required,
    ...limitsOf(field),
    options,
    entity: field.reference?.entity,
  });
}

/** The engine cascades and clears an entity's references itself, so that each change gets its event. */
function foreignKey({ reference }: Field, byEngine: boolean): Partial<Column> {
  if (!reference || reference.onDelete === 'keep') return {};
  const onDelete = byEngine
    ? undefined
    : ({ cascade: 'cascade', clear: 'set null', restrict: undefined } as const)[reference.onDelete];
  return { references: reference.entity, onDelete };
}

function columnOf(field: Field, byEngine: boolean): Column {
  const type = typeof field.options?.[0]?.value === 'number' ? 'integer' : (kinds[field.kind].column ?? 'text');
  const fill = typeof field.default === 'object' ? JSON.stringify(field.default) : (field.default as Column['default']);
  return withoutUndefined({ type, ...foreignKey(field, byEngine), default: fill, holds: holdsOf(field) });
}

function indexesOf({ source, fields, entity }: Declared, stored: Field[]): Index[] {
  const compared = (name: string): string => {
    const field = entity && fields.find((candidate) => candidate.name === name);
    return field ? comparedColumn(field) : name;
  };
  const unique = stored.flatMap(({ name, uniqueWithin }) =>
    uniqueWithin ? [{ columns: [...uniqueWithin, name].map(compared), unique: true }] : [],
  );
  const single = stored.filter(
    ({ name, reference, implied, hash }) =>
      source.data.properties[name]?.['x-index'] ?? (hash || (reference && !implied)),
  );
  const offered = stored.filter(
    ({ name, sortable, uniqueWithin }) =>
      entity?.large &&
      uniqueWithin?.length !== 0 &&
      ((sortable && entity.columns.includes(name)) || entity.filters.includes(name)),
  );
  const declared = [
    ...[...new Set([...single, ...offered])].map(({ name }) => [name]),
    ...(source.data['x-indexes'] ?? []),
  ];
  return [...unique, ...declared.map((names) => ({ columns: names.map(compared) }))];
}

function joinTableOf(source: Source<EntityFile>, field: Field): WantedTable {
  return {
    name: joinTable(source.name, field.name),
    source,
    formerNames: (field.renamedFrom ?? []).map((former) => joinTable(source.name, former)),
    columns: {
      ownerId: { type: 'integer', references: source.name, onDelete: 'cascade' },
      targetId: withoutUndefined({ type: 'integer', ...foreignKey(field, true), holds: holdsOf(field) }),
    },
    formerColumnNames: {},
    indexes: [{ columns: ['ownerId', 'targetId'], unique: true }, { columns: ['targetId'] }],
  };
}

export function wantedTables(declared: Declared): WantedTable[] {
  const { source, entity } = declared;
  const fields = declared.fields.filter((field) => !field.virtual && field.name !== 'id');
  const stored = fields.filter((field) => kinds[field.kind].column);
  const table: WantedTable = {
    name: source.name,
    source,
    formerNames: [],
    columns: Object.fromEntries(stored.map((field) => [field.name, columnOf(field, Boolean(entity))])),
    formerColumnNames: Object.fromEntries(stored.map((field) => [field.name, field.renamedFrom ?? []])),
    indexes: indexesOf(declared, stored),
  };
  if (entity) {
    table.counted = true;
    table.textIndexed = entity.large;
    table.derived = derivedOf(stored);
    table.columns[SEARCH_COLUMN] = { type: 'text' };
    for (const name of table.derived.keys) {
      table.columns[keyColumn(name)] = { type: 'text' };
      table.formerColumnNames[keyColumn(name)] = (table.formerColumnNames[name] ?? []).map(keyColumn);
    }
  }
  return [table, ...fields.filter((field) => !stored.includes(field)).map((field) => joinTableOf(source, field))];
}
