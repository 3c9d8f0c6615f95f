/** What a unique field is compared by, and how rows hand such values to each other within one write. */
import { findField, type Entity, type Field } from '../../contract/catalog';
import { comparedColumn, isKeyColumn } from '../../contract/storage';
import { chunks, untyped, type Columns, type Db } from '../store/database';
import type { Row } from './rows';

export interface UniqueKey {
  field: Field;
  /** The field and those within which it is unique. */
  fields: Field[];
  columns: string[];
  /** The database's own index refuses a repeat, even for a moment. */
  isIndexed: boolean;
  /** Of a row with its derived columns. Nothing if a part is empty, which never clashes. */
  of(row: Columns): string | undefined;
}

declare module '../core/work' {
  interface Work {
    /** Set by an import, which knows what its other batches do. */
    isLeaving?: IsLeaving;
  }
}

/** Whether a stored row is about to give up this key, so that another may take it. */
export type IsLeaving = (field: Field, id: number, key: string) => boolean;

export const uniqueKeysOf = (entity: Entity): UniqueKey[] =>
  entity.fields.flatMap((field) => {
    if (!field.uniqueWithin) return [];
    const fields = [field, ...field.uniqueWithin.map((name) => findField(entity, name) as Field)];
    const columns = fields.map(comparedColumn);
    const of = (row: Columns): string | undefined =>
      columns.some((column) => row[column] == null) ? undefined : JSON.stringify(columns.map((column) => row[column]));
    return { field, fields, columns, of, isIndexed: !columns.some(isKeyColumn) };
  });

/** Empties the indexed unique values that are about to change, since the rows are then written one by one. */
export async function vacateKeys(db: Db, entity: Entity, pairs: { before: Row; after: Row }[]): Promise<void> {
  if (pairs.length < 2) return;
  for (const column of new Set(uniqueKeysOf(entity).flatMap((key) => (key.isIndexed ? key.columns : [])))) {
    const ids = pairs.filter(({ before, after }) => before[column] !== after[column]).map(({ before }) => before.id);
    for (const some of chunks(ids))
      await untyped(db)
        .updateTable(entity.name)
        .set({ [column]: null })
        .where('id', 'in', some)
        .execute();
  }
}
