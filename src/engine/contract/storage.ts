import type { Field, KindName, Limits } from './catalog';
import type { ColumnType } from './kinds/kind';

/** The folded text of all searchable fields of a row. */
export const SEARCH_COLUMN = '__search';

/** The column that holds a text field's sort key. */
export const keyColumn = (field: string): string => `${field}__key`;

export const isKeyColumn = (column: string): boolean => column.endsWith('__key');

/** The field that a column holds, or whose key it holds. */
export const fieldOfColumn = (column: string): string => column.replace(/__key$/, '');

/** The edition of `folding.ts`. Raising it makes the next migration derive every table's columns again. */
export const FOLDING = 2;

export const joinTable = (entity: string, field: string): string => `${entity}__${field}`;

/** The entity and the field of a table of links. Any other table's name stands alone. */
export const splitTableName = (table: string): [string, string?] => table.split('__') as [string, string?];

export const linkColumns = (entity: string, targetId: Column): Record<string, Column> => ({
  ownerId: { type: 'integer', references: entity, onDelete: 'cascade' },
  targetId,
});

export const FILE_KINDS: KindName[] = ['image', 'video', 'audio', 'file', 'files'];

/** The kinds whose values, apart from files, are stored as JSON text. */
export const JSON_KINDS: KindName[] = ['textList', 'enumList', 'list', 'group', 'money', 'json'];

export const isFileKind = (kind: KindName | undefined): boolean => kind !== undefined && FILE_KINDS.includes(kind);

/** Their keys are not folded text: see `keys.ts`. */
const MEASURED_KINDS: KindName[] = ['money', 'time', 'duration'];

const KEYED_KINDS: KindName[] = ['text', 'email', 'url', 'ipv4', 'currency', ...MEASURED_KINDS];

const hasKeyColumn = (field: Field): boolean =>
  (KEYED_KINDS.includes(field.kind) && !field.virtual && Boolean(field.sortable || field.uniqueWithin)) ||
  Boolean(field.sealed && field.uniqueWithin);

/** The column by which a field is sorted and compared. */
export const comparedColumn = (field: Field): string => (hasKeyColumn(field) ? keyColumn(field.name) : field.name);

/** If one searched field is sealed, so is the whole search text. */
export const hasSealedSearch = ({ fields }: { fields: Field[] }): boolean =>
  fields.some(({ sealed, searchable }) => sealed && searchable);

/** What a column's values are known to satisfy, so that a later, stricter rule is noticed. */
export interface Holds extends Limits {
  kind: KindName;
  required?: boolean;
  options?: (string | number)[];
  entity?: string;
  hash?: boolean;
  sealed?: boolean;
  sealedFor?: string;
  maxBytes?: number;
  mediaType?: string;
  currencies?: string[];
  item?: Holds;
  fields?: PartHolds[];
  /** Of an enum inside a group or a list, which no mend reaches: the present value, by each former one. */
  renamedOptions?: Record<string, string | number>;
}

export interface PartHolds extends Holds {
  name: string;
  default?: unknown;
  renamedFrom?: string[];
}

/** What becomes of the stored values that break a field's rules. The first of these that gives a valid value is used. */
export interface Mend {
  /** By the id of the row. */
  rows?: Record<string, unknown>;
  /** By the old value, as text. */
  replace?: Record<string, unknown>;
  /** Cut, round or clamp. */
  fit?: boolean;
  otherwise?: unknown;
}

export interface Column {
  type: ColumnType;
  references?: string;
  onDelete?: 'cascade' | 'set null';
  default?: string | number | boolean;
  /** The column whose value the stored rows get when this one is added. */
  fillFrom?: string;
  holds?: Holds;
  mend?: Mend;
}

export interface Index {
  columns: string[];
  unique?: boolean;
  /** Kept unique by the write path alone, so that stored rows whose keys come to collide can stay as they are. */
  folded?: boolean;
}

/** The fields that feed a table's search column and its key columns. */
export interface Derived {
  search: string[];
  /** Those of `search` that are stored as JSON. */
  lists: string[];
  keys: string[];
  /** The kind of each of `keys` that is not ordered as text. */
  measured?: Record<string, KindName>;
  /** The `FOLDING` by which they were made. */
  folding?: number;
}

export function measuredAmong(keys: { name: string; kind?: KindName }[]): Pick<Derived, 'measured'> {
  const found = keys.flatMap(({ name, kind }) =>
    kind && MEASURED_KINDS.includes(kind) ? [[name, kind] as const] : [],
  );
  return found.length > 0 ? { measured: Object.fromEntries(found) } : {};
}

export function derivedOf(fields: Field[]): Derived {
  const names = (keep: (field: Field) => unknown): string[] => fields.filter(keep).map(({ name }) => name);
  return {
    search: names((field) => field.searchable && !field.hash),
    lists: names((field) => field.searchable && JSON_KINDS.includes(field.kind)),
    keys: names(hasKeyColumn),
    ...measuredAmong(fields.filter(hasKeyColumn)),
  };
}

export type Step =
  | { op: 'createTable'; table: string; columns: Record<string, Column> }
  | { op: 'renameTable'; table: string; to: string }
  | { op: 'dropTable'; table: string }
  | { op: 'addColumn'; table: string; column: string; as: Column }
  | { op: 'renameColumn'; table: string; column: string; to: string }
  /** Records a rule that every stored value is known to satisfy. */
  | { op: 'redefineColumn'; table: string; column: string; holds: Holds }
  /** Converts, checks and mends the values of a column or of a many-reference. */
  | { op: 'changeField'; table: string; field: string; as: Column }
  | { op: 'dropColumn'; table: string; column: string }
  | ({ op: 'createIndex'; table: string; name: string } & Index)
  | { op: 'dropIndex'; table: string; name: string }
  | ({ op: 'derive'; table: string } & Derived)
  | { op: 'keepCount' | 'createTextIndex' | 'dropTextIndex'; table: string }
  | { op: 'sql'; sqlite: string[]; postgres: string[] };

export interface Migration {
  name: string;
  steps: Step[];
}

/** The one migration that `npm run dev` replaces at each change. */
export const isDraft = (migration: string): boolean => migration.endsWith('_draft');
