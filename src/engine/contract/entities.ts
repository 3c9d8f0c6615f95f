import type { Catalog, Entity } from './catalog';
import generated from '../../generated/catalog.json';

export const catalog = generated as unknown as Catalog;

export function entityNamed(name: string): Entity {
  const entity = Object.hasOwn(catalog.entities, name) ? catalog.entities[name] : undefined;
  if (!entity) throw new Error(`The catalog has no entity "${name}".`);
  return entity;
}
