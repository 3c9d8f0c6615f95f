/** What a module has stored waits untouched while the module is left out, even if its folders are gone. */
import { existsSync, readFileSync } from 'node:fs';
import type { Catalog, WaitingField, WaitingReference } from '../contract/catalog';
import { isFileKind, splitTableName, type Column } from '../contract/storage';
import { StoredSchema, type StoredTable } from '../contract/stored-schema';
import { inEveryLanguage } from '../contract/translations';
import type { Description } from './description';
import { GENERATED, type Part } from './layout';
import { choicesOf } from './manifests';
import type { WantedTable } from './tables';
import type { EntityFile } from './vocabulary';

/**
 * The module behind each `table`, each `table.field` that it adds to another's table, and each `table.field=value` that
 * it adds to an enum. Each run carries it forward, since a module that is gone can no longer say what was its own.
 */
export type Owners = Record<string, string>;

export const OWNERS_FILE = `${GENERATED}/owners.json`;

export const readOwners = (): Owners =>
  existsSync(OWNERS_FILE) ? (JSON.parse(readFileSync(OWNERS_FILE, 'utf8')) as Owners) : {};

export function ownersIn({ declared, partOf, root }: Description): Owners {
  const entries = declared.flatMap(({ source, fields }) => [
    [source.name, partOf.get(source)?.name],
    ...source.extensions.flatMap((extension) =>
      inEveryLanguage({ fields }, Object.keys((extension.data as Partial<EntityFile>).properties ?? {})).map(
        (field) => [`${source.name}.${field}`, partOf.get(extension)?.name],
      ),
    ),
    ...Object.entries(source.data.properties).flatMap(([field, { 'x-enum-of': list }]) =>
      (list ? choicesOf(root, list) : []).map(({ value, part }) => [`${source.name}.${field}=${value}`, part]),
    ),
  ]);
  return Object.fromEntries(entries) as Owners;
}

/** Those of `known` whose module is not listed, unless something else declares them now or they are being dropped. */
export function leftOut(known: Owners, present: Owners, parts: Part[], drops: readonly string[] = []): Owners {
  const isWaiting = ([name, module]: [string, string]): boolean =>
    !(name in present) && !drops.includes(name) && !parts.some((part) => part.name === module);
  return Object.fromEntries(Object.entries(known).filter(isWaiting));
}

function asItIs(name: string, { columns, indexes, derived, counted, textIndexed }: StoredTable): WantedTable {
  return {
    name,
    formerNames: [],
    formerFieldNames: {},
    columns: { ...columns },
    indexes: Object.values(indexes),
    derived,
    counted,
    textIndexed,
  };
}

function withWaitingFields(table: WantedTable, stored: StoredTable, waiting: Owners): WantedTable {
  const columns = { ...table.columns };
  const kept: string[] = [];
  for (const [name, column] of Object.entries(stored.columns)) {
    if (!columns[name] && waiting[`${table.name}.${name.replace(/__key$/, '')}`]) {
      columns[name] = column;
      kept.push(name);
    }
    const holds = columns[name]?.holds;
    const values = column.holds?.options ?? [];
    if (!holds?.options || !values.some((value) => waiting[`${table.name}.${name}=${value}`])) continue;
    const staying = values.filter(
      (value) => holds.options?.includes(value) || waiting[`${table.name}.${name}=${value}`],
    );
    columns[name] = {
      ...(columns[name] as Column),
      holds: { ...holds, options: [...new Set([...staying, ...holds.options])] },
    };
  }
  const indexes = Object.values(stored.indexes).filter((index) => index.columns.some((name) => kept.includes(name)));
  return { ...table, columns, indexes: [...table.indexes, ...indexes] };
}

/** The module whose table, or table of links, this is, if it is left out. */
const ownerOfTable = (waiting: Owners, table: string): string | undefined =>
  waiting[table.replace('__', '.')] ?? waiting[splitTableName(table)[0]];

/** What the description wants, and with it all that is waiting, so that a migration leaves that as it is. */
export function withWaiting(wanted: WantedTable[], stored: StoredSchema, waiting: Owners): WantedTable[] {
  const present = wanted.map((table) =>
    stored.tables.has(table.name) ? withWaitingFields(table, stored.table(table.name), waiting) : table,
  );
  const absent = [...stored.tables].filter(
    ([name]) => ownerOfTable(waiting, name) && !wanted.some((table) => table.name === name),
  );
  return [...present, ...absent.map(([name, table]) => asItIs(name, table))];
}

/** The waiting columns that hold on to rows of the catalog's entities. */
export function waitingReferences(stored: StoredSchema, waiting: Owners, { entities }: Catalog): WaitingReference[] {
  return [...stored.tables].flatMap(([table, { columns }]) =>
    Object.entries(columns).flatMap(([column, { references: target, onDelete }]) => {
      const module = ownerOfTable(waiting, table) ?? waiting[`${table}.${column}`];
      return module && target && entities[target] && !onDelete ? { module, table, column, target } : [];
    }),
  );
}

export function waitingFields(stored: StoredSchema, waiting: Owners, { entities }: Catalog): WaitingField[] {
  return Object.entries(waiting).flatMap(([name, module]) => {
    const [entity = '', field = ''] = name.split('.');
    const column = entities[entity] && stored.field(entity, field);
    if (!column) return [];
    const kind = column.holds?.kind;
    return {
      module,
      entity,
      field,
      isLinkList: kind === 'references',
      isFile: isFileKind(kind),
      default: column.default,
    };
  });
}
