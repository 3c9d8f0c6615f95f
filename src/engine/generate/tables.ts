import { POSITION, type Field } from '../contract/catalog';
import { kinds } from '../contract/kinds';
import {
  comparedColumn,
  derivedOf,
  FOLDING,
  hasSealedSearch,
  isKeyColumn,
  joinTable,
  keyColumn,
  linkColumns,
  SEARCH_COLUMN,
  type Column,
  type Derived,
  type Holds,
  type Index,
} from '../contract/storage';
import type { Declared } from './description';
import { limitsOf, withoutUndefined } from './fields';
import { mendOf } from './mends';
import type { Source } from './source';
import type { EntityFile } from './vocabulary';

/** A table as the description wants it. Every table also has an `id`. */
export interface WantedTable {
  name: string;
  formerNames: string[];
  columns: Record<string, Column>;
  formerFieldNames: Record<string, string[]>;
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
    hash: field.hash || undefined,
    sealed: field.sealed,
    sealedFor: field.sealedFor,
    maxBytes: field.maxBytes,
    mediaType: field.mediaType,
    currencies: field.currencies,
    item: field.item && innerHoldsOf(field.item),
    fields: field.fields?.map((part) =>
      withoutUndefined({
        name: part.name,
        ...innerHoldsOf(part),
        default: part.default,
        renamedFrom: part.renamedFrom,
      }),
    ),
  });
}

function innerHoldsOf(field: Field): Holds {
  const renamed = (field.options ?? []).flatMap(({ value, renamedFrom = [] }) =>
    renamedFrom.map((former) => [former, value] as const),
  );
  return { ...holdsOf(field), ...(renamed.length > 0 && { renamedOptions: Object.fromEntries(renamed) }) };
}

/** The engine cascades and clears an entity's references itself, so that each change gets its event. */
function foreignKey({ reference }: Field, byEngine: boolean): Partial<Column> {
  if (!reference || reference.onDelete === 'keep') return {};
  const onDelete = byEngine
    ? undefined
    : ({ cascade: 'cascade', clear: 'set null', restrict: undefined } as const)[reference.onDelete];
  return { references: reference.entity, onDelete };
}

function columnOf(source: Source<EntityFile>, field: Field, byEngine: boolean): Column {
  const type = typeof field.options?.[0]?.value === 'number' ? 'integer' : (kinds[field.kind].column ?? 'text');
  const fill = typeof field.default === 'object' ? JSON.stringify(field.default) : (field.default as Column['default']);
  return withoutUndefined({
    type,
    ...foreignKey(field, byEngine),
    default: field.publication ? undefined : fill,
    // Stored rows stay published, and in the order in which they were made.
    fillFrom: field.publication ? 'createdAt' : field.implied && field.name === POSITION ? 'id' : undefined,
    holds: holdsOf(field),
    mend: mendOf(source, field),
  });
}

function indexesOf({ source, fields, entity }: Declared, stored: Field[]): Index[] {
  const compared = (name: string): string => {
    const field = entity && fields.find((candidate) => candidate.name === name);
    return field ? comparedColumn(field) : name;
  };
  const unique = stored.flatMap(({ name, uniqueWithin }): Index[] => {
    if (!uniqueWithin) return [];
    const columns = [...uniqueWithin, name].map(compared);
    return [{ columns, unique: true, ...(columns.some(isKeyColumn) && { folded: true }) }];
  });
  const single = stored.filter(
    ({ name, reference, implied, hash, publication }) =>
      source.data.properties[name]?.['x-index'] ?? (hash || publication || (reference && !implied)),
  );
  const offered = stored.filter(
    ({ name, sortable, uniqueWithin, sealed }) =>
      entity?.large &&
      !sealed &&
      uniqueWithin?.length !== 0 &&
      ((sortable && entity.columns.includes(name)) || entity.filters.includes(name)),
  );
  const declared = [
    ...[...new Set([...single, ...offered])].map(({ name }) => [name]),
    ...(source.data['x-indexes'] ?? []),
    ...(entity?.ordered ? [[POSITION]] : []),
    ...(entity?.ordered?.within ? [[entity.ordered.within, POSITION]] : []),
  ];
  return [...unique, ...declared.map((names) => ({ columns: names.map(compared) }))];
}

function joinTableOf(source: Source<EntityFile>, field: Field): WantedTable {
  return {
    name: joinTable(source.name, field.name),
    formerNames: [],
    columns: linkColumns(
      source.name,
      withoutUndefined({
        type: 'integer',
        ...foreignKey(field, true),
        holds: holdsOf(field),
        mend: mendOf(source, field),
      }),
    ),
    formerFieldNames: {},
    indexes: [{ columns: ['ownerId', 'targetId'], unique: true }, { columns: ['targetId'] }],
  };
}

export function wantedTables(declared: Declared): WantedTable[] {
  const { source, entity } = declared;
  const fields = declared.fields.filter((field) => !field.virtual && field.name !== 'id');
  const stored = fields.filter((field) => kinds[field.kind].column);
  const table: WantedTable = {
    name: source.name,
    formerNames: [source.data['x-renamed-from'] ?? []].flat(),
    columns: Object.fromEntries(stored.map((field) => [field.name, columnOf(source, field, Boolean(entity))])),
    formerFieldNames: Object.fromEntries(fields.map((field) => [field.name, field.renamedFrom ?? []])),
    indexes: indexesOf(declared, stored),
  };
  if (entity) {
    table.counted = true;
    table.textIndexed = entity.large && !hasSealedSearch(entity);
    table.derived = { ...derivedOf(stored), folding: FOLDING };
    table.columns[SEARCH_COLUMN] = { type: 'text' };
    for (const name of table.derived.keys) {
      table.columns[keyColumn(name)] = { type: 'text' };
      table.formerFieldNames[keyColumn(name)] = (table.formerFieldNames[name] ?? []).map(keyColumn);
    }
  }
  return [table, ...fields.filter((field) => !stored.includes(field)).map((field) => joinTableOf(source, field))];
}
