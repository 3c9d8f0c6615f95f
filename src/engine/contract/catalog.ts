/** The catalog: what the generator reads out of `openapi/`, as plain JSON for both engines. */
import type { Access } from './access';

export type Language = 'en' | 'ru';
export type Label = Record<Language, string>;

export type KindName =
  | 'text'
  | 'longText'
  | 'markdown'
  | 'integer'
  | 'number'
  | 'boolean'
  | 'enum'
  | 'date'
  | 'dateTime'
  | 'time'
  | 'duration'
  | 'money'
  | 'currency'
  | 'uuid'
  | 'email'
  | 'phone'
  | 'ipv4'
  | 'url'
  | 'textList'
  | 'enumList'
  | 'list'
  | 'group'
  | 'json'
  | 'reference'
  | 'references'
  | 'image'
  | 'video'
  | 'audio'
  | 'file'
  | 'files';

export interface Option {
  value: string | number;
  label: Label;
  color?: string;
  renamedFrom?: string[];
}

export type Scalar = string | number | boolean;

export interface Reference {
  entity: string;
  /** The property under which a read record carries the target's id and `fields`. */
  as: string;
  fields: string[];
  /** Those of `fields` that name the target. */
  title: string[];
  onDelete: 'restrict' | 'cascade' | 'clear' | 'keep';
  /** Only a row that has one of these values in each of these fields can be chosen. */
  where?: Record<string, Scalar[]>;
}

/** The limits on a value. Tightening one of them could invalidate stored rows. */
export interface Limits {
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
}

export interface Field extends Limits {
  name: string;
  kind: KindName;
  label: Label;
  help?: Label;
  required?: boolean;
  default?: unknown;
  options?: Option[];
  /** The values to which each of an enum's values may be changed. */
  transitions?: Record<string, Option['value'][]>;
  deprecated?: boolean;
  reference?: Reference;
  /** A group's parts. */
  fields?: Field[];
  /** What each item is, in an `enumList`, a `list` or `files`. */
  item?: Field;
  /** The currencies that money may be in. A form offers the first. */
  currencies?: string[];
  /** On an integer that is money in minor units: the field that holds its currency. */
  currencyField?: string;
  /** Present when the value is unique, among rows that agree on these other fields. */
  uniqueWithin?: string[];
  messages?: { required?: string; invalid?: string; duplicate?: string; inUse?: string };
  maxBytes?: number;
  mediaType?: string;
  /** Width over height of an image's crop. */
  aspect?: number;
  jsonText?: boolean;
  suggest?: string;
  /** Further API names, read and written like the field's own. */
  aliases?: string[];
  renamedFrom?: string[];
  readOnly?: boolean;
  writeOnly?: boolean;
  immutable?: boolean;
  internal?: boolean;
  virtual?: boolean;
  /** Virtual, and yet lists can be filtered by it: the entity's rules give its value as SQL. */
  filterable?: boolean;
  /** A secret that only the answer to a create holds. No receipt keeps it, and no import makes such a row. */
  shownOnce?: boolean;
  sensitive?: boolean;
  /** Stored encrypted, so no query can look into it. */
  sealed?: boolean;
  /** It holds what `keys.seal` made for this purpose, and a change of the secret key seals it again. */
  sealedFor?: string;
  implied?: boolean;
  sortable?: boolean;
  /** The field whose order stands in for this one's. */
  sortBy?: string;
  searchable?: boolean;
  /** Hexadecimal text, kept in lower case and found by its beginning. */
  hash?: boolean;
  inForm?: boolean;
  readPermission?: string;
  writePermission?: string;
  /** It holds the field `of` in another language. */
  translation?: { of: string; language: Language };
  /** The time from which readers see the row. */
  publication?: boolean;
  /** A virtual field that the engine works out, and can filter by. */
  computed?: boolean;
  /** Its value means nothing to a person, so it is no column, detail or part of an export. */
  opaque?: boolean;
}

export type CallName = 'list' | 'read' | 'create' | 'update' | 'delete';

export interface EntityCall {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  id?: 'path' | 'query' | 'body';
}

export interface ListDialect {
  dialect: 'rows' | 'pages' | 'simple-rest';
  /** The property that holds the rows of a `pages` list. */
  key: string;
  firstPage: 0 | 1;
  /** Query parameters that are not fields; the entity's rules interpret them. */
  parameters: string[];
}

/** A list of the rows under one parent, with a call or a screen of its own. */
export interface NestedList {
  /** The reference to the parent; with `through`, only the name of the parent's id in an address. */
  field: string;
  /** The rows are those that this many-reference of the parent lists. */
  through?: { entity: string; field: string };
  path?: string;
  /** The list's address where it takes the parent in its query. */
  listAt?: string;
  routes: string[];
  /** What its screen asks for, beyond reading the module. */
  permission?: string;
}

/** Whose a row is: an account's, whoever reaches the row it refers to, or, under a scope's name, that scope's. */
export interface RowScope {
  owner?: string;
  via?: string;
  [scope: string]: string | undefined;
}

export interface Sort {
  field: string;
  order: 'ASC' | 'DESC';
}

/** A titled part of a form. */
export interface Section {
  label: Label;
  fields: string[];
}

export interface Entity {
  name: string;
  label: Label;
  singular: Label;
  /** Its former names, under which older events stand. */
  renamedFrom?: string[];
  module: string;
  /** The first is the screen's address and the rest are its aliases. Empty when there is no screen. */
  routes: string[];
  idParameter: string;
  icon: string;
  menu?: { order: number; group?: string };
  fields: Field[];
  title: string[];
  columns: string[];
  filters: string[];
  /** The fields that a record's details show, when not all. */
  details?: string[];
  sections?: Section[];
  sort: Sort;
  path: string;
  calls: Partial<Record<CallName, EntityCall>>;
  list: ListDialect;
  multipart: boolean;
  nested: NestedList[];
  /** The entities whose nested lists are the tabs of a record's own screen. */
  tabs: string[];
  scope?: RowScope;
  /** The fields that a row's owner changes without the module's permission. They may also read the row. */
  ownerEdits?: string[];
  /** Has a text index, and an index for each sort and filter that its grid offers. */
  large: boolean;
  trash: boolean;
  sensitive: boolean;
  /** Whether rows can be deleted by their age. Unless it is said, that is so wherever they can be deleted. */
  retention?: boolean;
  /** The reference that leads to the person whom a row is about, where the scope does not tell. */
  subject?: string | false;
  category: string;
  whenDeleted?: Record<string, string>;
  /** Its rows have a `position`, among all or `within` one parent. Unless it declares a sort, its screen starts by that. */
  ordered?: { within?: string; opensInOrder: boolean };
  drafts?: boolean;
}

export interface Module {
  label: Label;
  actions: string[];
  /** The actions of each built-in profile, until an administrator edits that profile. */
  grants: Record<string, string[]>;
}

/** A column of a module that is left out. Its rows wait, and the rows that they refer to must stay for them. */
export interface WaitingReference {
  module: string;
  table: string;
  column: string;
  target: string;
}

/** A field that a module which is left out has added to an entity that is still there. */
export interface WaitingField {
  module: string;
  entity: string;
  field: string;
  isLinkList: boolean;
  isFile: boolean;
  default?: string | number | boolean;
}

export interface Catalog {
  entities: Record<string, Entity>;
  modules: Record<string, Module>;
  access: Access;
  waiting?: WaitingReference[];
  waitingFields?: WaitingField[];
  menuGroups: Record<string, { label: Label; icon: string; order: number }>;
}

export const isFileField = (field: Field): boolean => field.maxBytes !== undefined;
export const isReadable = (field: Field): boolean => !field.internal && !field.writeOnly;
export const isWritable = (field: Field): boolean => !field.internal && !field.readOnly;

/** The fields that hold a field's single values: its parts and items at any depth, or else itself. */
export const leavesOf = (field: Field): Field[] =>
  field.item ? leavesOf(field.item) : (field.fields?.flatMap(leavesOf) ?? [field]);

export const POSITION = 'position';

/** Where a field's value stands in a request or a record. */
export const wireName = ({ name, translation }: Field): string =>
  translation ? `translations.${translation.language}.${translation.of}` : name;

/** Finds a field by any name that the API knows it by. */
export function findField(entity: Pick<Entity, 'fields'>, name: string): Field | undefined {
  return (
    entity.fields.find((field) => field.name === name) ??
    entity.fields.find(
      (field) => field.aliases?.includes(name) || field.reference?.as === name || wireName(field) === name,
    )
  );
}

/** What people call a record: its title fields, or its id where it has none. */
export function titleOf(entity: Pick<Entity, 'title'>, record: Record<string, unknown>): string {
  const parts = entity.title.map((name) => record[name]).filter((part) => part != null && part !== '');
  return parts.length > 0 ? parts.join(' ') : `#${String(record.id)}`;
}

export function entityIn({ entities }: Catalog, name: string): Entity {
  const entity = Object.hasOwn(entities, name) ? entities[name] : undefined;
  if (!entity) throw new Error(`The catalog has no entity "${name}".`);
  return entity;
}
