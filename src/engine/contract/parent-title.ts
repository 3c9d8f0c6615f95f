/** Names such as "Anxious" or "1.0" say which record is meant only together with its parent's. */
import { findField, titleOf, type Entity, type Field } from './catalog';

/** The reference within which the title is unique, or else the one that every row is nested under. */
export function parentFieldOf(entity: Entity): Field | undefined {
  const within = entity.title.map((name) => findField(entity, name)?.uniqueWithin).find(Boolean);
  const nesting = entity.nested.map(({ field }) => field).filter((name) => findField(entity, name)?.required);
  return (within ?? nesting).map((name) => findField(entity, name)).find((field) => field?.kind === 'reference');
}

/** Nothing if the record carries no parent, or only the id of one that is out of the reader's reach. */
export function parentTitleOf(entity: Entity, record: Record<string, unknown>): string | undefined {
  const reference = parentFieldOf(entity)?.reference;
  const parent = reference && (record[reference.as] as Record<string, unknown> | null | undefined);
  return parent && Object.keys(parent).length > 1 ? titleOf(reference, parent) : undefined;
}
