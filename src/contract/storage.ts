import type { Field, KindName, Limits } from './catalog';
import type { ColumnType } from './kinds/kind';

/** The folded text of all searchable fields of a row. */
export const SEARCH_COLUMN = '__search';

/** The column that holds a text field's sort key. */
export const keyColumn = (field: string): string => `${field}__key`;

export const isKeyColumn = (column: string): boolean => column.endsWith('__key');

/** The edition of `folding.ts`. Raising it makes the next migration derive every table's columns again. */
export const FOLDING = 2;

export const joinTable = (entity: string, field: string): string => `${entity}__${field}`;

const KEYED_KINDS: KindName[] = ['text', 'email', 'url', 'ipv4'];

const hasKeyColumn = (field: Field): boolean =>
  KEYED_KINDS.includes(field.kind) && !field.virtual && Boolean(field.sortable || field.uniqueWithin);

/** The column by which a field is sorted and compared. */
export const comparedColumn = (field: Field): string => (hasKeyColumn(field) ? keyColumn(field.name) : field.name);

/** What a column's values are known to satisfy, so that a later, stricter rule is noticed. */
export interface Holds extends Limits {
  kind: KindName;
  required?: boolean;
  options?: (string | number)[];
  entity?: string;
}

export interface Column {
  type: ColumnType;
  references?: string;
  onDelete?: 'cascade' | 'set null';
  default?: string | number | boolean;
  holds?: Holds;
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
  /** Those of `search` that are stored as JSON lists. */
  lists: string[];
  keys: string[];
  /** The `FOLDING` by which they were made. */
  folding?: number;
}

export function derivedOf(fields: Field[]): Derived {
  const names = (keep: (field: Field) => unknown): string[] => fields.filter(keep).map(({ name }) => name);
  return {
    search: names((field) => field.searchable && !field.hash),
    lists: names((field) => field.searchable && field.kind === 'textList'),
    keys: names(hasKeyColumn),
  };
}

export type Step =
  | { op: 'createTable'; table: string; columns: Record<string, Column> }
  | { op: 'renameTable'; table: string; to: string }
  | { op: 'dropTable'; table: string }
  | { op: 'addColumn'; table: string; column: string; as: Column }
  | { op: 'renameColumn'; table: string; column: string; to: string }
  | { op: 'redefineColumn'; table: string; column: string; holds: Holds }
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
