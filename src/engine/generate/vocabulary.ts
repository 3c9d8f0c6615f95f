/** The shapes of the files in `openapi/`, once they have passed `vocabulary.yaml`. */
import type { Role, ScopeRule } from '../contract/access';
import type {
  EntityCall,
  CallName,
  Catalog,
  Field,
  Label,
  Limits,
  ListDialect,
  Reference,
  RowScope,
  Scalar,
  Sort,
} from '../contract/catalog';
import type { Mend } from '../contract/storage';

export type Json = Record<string, unknown>;

export interface Property extends Limits {
  type: string | string[];
  format?: string;
  title?: string;
  default?: unknown;
  enum?: (string | number | null)[];
  items?: Property;
  properties?: Record<string, Property>;
  required?: string[];
  additionalProperties?: boolean;
  contentMediaType?: string;
  readOnly?: boolean;
  writeOnly?: boolean;
  'x-after'?: string;
  'x-enum-of'?: string;
  'x-label'?: Partial<Label>;
  description?: string;
  examples?: unknown[];
  deprecated?: boolean;
  'x-help'?: Partial<Label> | false;
  'x-where'?: Record<string, Scalar | Scalar[]>;
  'x-transitions'?: Field['transitions'];
  'x-options'?: Record<
    string,
    Partial<Label> & { color?: string; 'x-renamed-from'?: string | number | (string | number)[] }
  >;
  'x-mend'?: Mend;
  'x-unique'?: boolean | string[];
  'x-index'?: boolean;
  'x-reference'?: string;
  'x-on-delete'?: Reference['onDelete'];
  'x-expand'?: { as?: string; fields?: string[] };
  'x-renamed-from'?: string | string[];
  'x-aliases'?: string[];
  'x-messages'?: Field['messages'];
  'x-currencies'?: string[];
  'x-currency'?: string;
  'x-max-bytes'?: number;
  'x-aspect'?: string;
  'x-json-text'?: boolean;
  'x-suggest'?: string;
  'x-translated'?: boolean;
  'x-immutable'?: boolean;
  'x-internal'?: boolean;
  'x-virtual'?: boolean;
  'x-filter'?: boolean;
  'x-shown-once'?: boolean;
  'x-sensitive'?: boolean;
  'x-sealed'?: boolean;
  'x-sealed-for'?: string;
  'x-sort'?: boolean | string;
  'x-search'?: boolean;
  'x-hash'?: boolean;
  'x-form'?: boolean;
  'x-read'?: string;
  'x-write'?: string;
}

export type Grants = Record<string, 'all' | string[]>;

export interface Resource {
  path: string;
  route?: string;
  aliases?: string[];
  idParameter?: string;
  module?: string;
  flags?: string[];
  grants?: Grants;
  label?: Partial<Label>;
  singular?: Partial<Label>;
  icon?: string;
  menu?: boolean | { order?: number; group?: string };
  title?: string[];
  columns?: string[];
  filters?: string[];
  sort?: Sort;
  readOnly?: boolean;
  multipart?: boolean;
  calls?: Partial<Record<CallName, false | Partial<EntityCall>>>;
  list?: Partial<ListDialect>;
  nested?: { field: string; through?: string; path?: string; routes?: string[]; permission?: string }[];
  tabs?: string[];
  details?: string[];
  sections?: { label: Partial<Label>; fields: string[] }[];
  scope?: RowScope;
  ownerEdits?: string[];
  ordered?: boolean | string;
  drafts?: boolean;
  large?: boolean;
  trash?: boolean;
  sensitive?: boolean;
  retention?: boolean;
  subject?: string | false;
  category?: string;
  whenDeleted?: Record<string, string>;
}

export interface EntityFile {
  type?: 'object';
  title?: string;
  description?: string;
  'x-extends'?: string;
  required?: string[];
  properties: Record<string, Property>;
  'x-resource'?: Resource;
  'x-renamed-from'?: string | string[];
  'x-indexes'?: string[][];
}

export interface Operation extends Json {
  operationId?: string;
  summary?: string;
  'x-permission'?: string;
  'x-params'?: Record<string, Json>;
  'x-query'?: Record<string, Json>;
  'x-list'?: boolean;
  'x-body'?: Json;
  'x-multipart'?: boolean;
  'x-response'?: Json;
  'x-envelope'?: 'response' | 'data' | 'none';
  'x-download'?: string;
  'x-machines'?: boolean;
  'x-idempotent'?: boolean;
  'x-personal'?: boolean;
}

export interface OperationsFile {
  'x-extends'?: Partial<Record<'schemas' | 'operations', Record<string, Json>>>;
  paths?: Record<string, Record<string, Operation>>;
  schemas?: Record<string, Json>;
  'x-modules'?: Record<string, { label: Label; actions: string[]; grants?: Grants }>;
}

/** A role, a built-in profile or a scope. */
export interface Choice {
  label: Label;
  order?: number;
  id?: number;
  /** Who declared it. */
  part?: string;
}

export interface RootFile extends Json {
  components: { schemas: Record<string, Json> } & Json;
  'x-labels': Record<string, Label>;
  'x-menu-groups': Catalog['menuGroups'];
  'x-needs'?: string[];
  'x-accounts': string;
  'x-roles': Record<string, Role & Choice>;
  'x-profiles': Record<string, Choice & { scope: string }>;
  'x-scopes': Record<string, Choice & { reaches?: ScopeRule }>;
}
