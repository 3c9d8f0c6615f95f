import type { Entity } from '../../../contract/catalog';
import { notFound } from '../../core/failure';
import type { Reader } from '../../core/work';

/** An entity that a caller names. One without a list is not theirs to browse. */
export function askedEntity({ app }: Reader, name: string): Entity {
  const entity = Object.values(app.catalog.entities).find((candidate) => candidate.name === name);
  if (!entity?.calls.list) throw notFound();
  return entity;
}
