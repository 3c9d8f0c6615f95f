/** Rows of a file whose record somebody has changed or deleted since the export. */
import type { Entity, Field } from '../../../contract/catalog';
import { allows } from '../../../contract/permissions';
import type { Reader } from '../../core/work';
import { reachable } from '../read';
import { isSameValue, type Row } from '../rows';
import { openedValuesOf } from '../trash';
import { formerValues, hashOf } from './former-values';

/** Whether a value, in its stored form, is what the record holds or what it held at `seenAt`. */
export type IsUnedited = (row: Row, seenAt: number, field: Field, value: unknown) => boolean;

export async function uneditedTest(reader: Reader, entity: Entity, ids: number[]): Promise<IsUnedited> {
  const heldAt = await formerValues(reader, entity, ids);
  return (row, seenAt, field, value) => {
    // Or a file could be used to guess it.
    if (field.virtual || (field.readPermission && !allows(reader.actor, field.readPermission))) return false;
    if (isSameValue(value, row[field.name])) return true;
    return heldAt(row.id, seenAt)[field.name] === hashOf(reader.app, entity, row.id, field, value);
  };
}

/** A deleted row is in nobody's scope, so only those who reach all rows are told anything about one. */
export async function deletedRows(reader: Reader, entity: Entity, ids: number[]): Promise<Map<number, Row>> {
  if (ids.length === 0 || reachable(reader, entity).toOperationNode().where) return new Map();
  const entries = reader.db.selectFrom('trash').select(['recordId', 'content']).where('entity', '=', entity.name);
  const found = await entries.where('recordId', 'in', ids).execute();
  return new Map(
    found.map((entry) => [entry.recordId, { ...openedValuesOf(reader.app, entity, entry), id: entry.recordId }]),
  );
}
