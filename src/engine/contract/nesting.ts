/** How nested lists hang under their parents. */
import { findField, type Entity, type NestedList } from './catalog';

export const nestedAt = (entity: Pick<Entity, 'nested'>, field: string): NestedList | undefined =>
  entity.nested.find((nested) => nested.field === field);

/** The entity whose id travels as `field` in the address of one of `entity`'s nested lists. */
export const parentNameOf = (entity: Entity, field: string): string | undefined =>
  nestedAt(entity, field)?.through?.entity ?? findField(entity, field)?.reference?.entity;

/** The nested list that is `entity`'s screen under a record of `parent`. */
export const screenUnder = (entity: Entity, parent: string): NestedList | undefined =>
  entity.nested.find(({ field, routes }) => routes.length > 0 && parentNameOf(entity, field) === parent);
