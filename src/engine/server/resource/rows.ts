import { isFileField, type Entity, type Field } from '../../contract/catalog';
import { kinds } from '../../contract/kinds';
import { JSON_KINDS } from '../../contract/storage';
import type { Columns } from '../store/database';
import type { StoredFile } from './upload';

/** A row as it is stored: lists and files as JSON text, but many references as an array of ids. */
export type Row = Columns & { id: number };

/** Values to store, in the same form. A new file is an `Upload`, and virtual fields are there for the rules. */
export type Values = Columns;

export const toStored = (field: Field, value: unknown): unknown =>
  value !== null && JSON_KINDS.includes(field.kind) ? JSON.stringify(value) : value;

export const fromStored = (field: Field, stored: unknown): unknown =>
  typeof stored === 'string' && JSON_KINDS.includes(field.kind) ? JSON.parse(stored) : stored;

export const fileIn = (stored: unknown): StoredFile | undefined =>
  typeof stored === 'string' ? (JSON.parse(stored) as StoredFile) : undefined;

/** The files of a field that holds one or several. */
export const filesIn = (stored: unknown): StoredFile[] => [fileIn(stored) ?? []].flat();

export const filesOf = (entity: Entity, row: Columns): StoredFile[] =>
  entity.fields.filter(isFileField).flatMap(({ name }) => filesIn(row[name]));

export const storedFields = (entity: Entity): Field[] => entity.fields.filter((field) => !field.virtual);

export const columnFields = (entity: Entity): Field[] =>
  storedFields(entity).filter((field) => kinds[field.kind].column);

export const linkFields = (entity: Entity): Field[] =>
  storedFields(entity).filter((field) => !kinds[field.kind].column);

/** The ids in a reference field's value, whether it holds one or many. */
export const idsIn = (value: unknown): number[] =>
  value == null ? [] : Array.isArray(value) ? [...(value as number[])] : [value as number];

export const isSameValue = (a: unknown, b: unknown): boolean =>
  Array.isArray(a) || Array.isArray(b) ? idsIn(a).join() === idsIn(b).join() : (a ?? null) === (b ?? null);

/** Names the row of an issue only where there is more than one. */
export const position = (batch: unknown[], index: number): { row?: number } => (batch.length > 1 ? { row: index } : {});
