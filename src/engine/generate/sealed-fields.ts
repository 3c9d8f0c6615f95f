import { findField, type Entity, type Field } from '../contract/catalog';
import { kinds } from '../contract/kinds';
import { comparedColumn } from '../contract/storage';
import type { Source } from './source';
import type { EntityFile } from './vocabulary';

/** Numbers, dates and choices stay open, so that the database can filter and chart by them. */
export const canBeSealed = ({ kind, virtual, hash, sealedFor }: Field): boolean =>
  kinds[kind].column === 'text' && kind !== 'enum' && !virtual && !hash && !sealedFor;

/** Seals the text and the files of a sensitive entity, but for those that say `x-sealed: false`. */
export function sealFields(source: Source<EntityFile>, entity: Entity): void {
  for (const field of entity.fields) {
    const asked = source.data.properties[field.translation?.of ?? field.name]?.['x-sealed'];
    const fail = (message: string): Error => source.error(['properties', field.name, 'x-sealed'], message);
    if (asked && !entity.sensitive) throw fail('events would hold its values, so make the entity sensitive');
    if (entity.sensitive && asked !== false && canBeSealed(field)) field.sealed = true;
  }
  for (const { name, uniqueWithin = [] } of entity.fields) {
    const blind = uniqueWithin.find((other) => {
      const field = findField(entity, other);
      return field?.sealed && comparedColumn(field) === other;
    });
    if (blind)
      throw source.error(['properties', name, 'x-unique'], `"${blind}" is sealed, and of a kind that is not compared`);
  }
}
