import type { Entity } from '../../../contract/catalog';
import { catalog } from '../../../contract/entities';
import { notFound } from '../../core/failure';

/** An entity that a caller names. One without a list is not theirs to browse. */
export function askedEntity(name: string): Entity {
  const entity = Object.values(catalog.entities).find((candidate) => candidate.name === name);
  if (!entity?.calls.list) throw notFound();
  return entity;
}
