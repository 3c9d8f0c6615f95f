import { sql, type SqlBool } from 'kysely';
import type { Entity } from '../../contract/catalog';
import { isPublished, NOW, PUBLISHED_AT, seesDrafts } from '../../contract/publication';
import type { Condition } from '../access/scope';
import type { Reader } from '../core/work';
import type { Draft } from './constraints';

/** The rows that are no draft to this reader. Nothing for whoever may update them all. */
export function publishedCondition({ actor }: Pick<Reader, 'actor'>, entity: Entity): Condition | undefined {
  if (seesDrafts(actor, entity)) return undefined;
  const isDue = sql<SqlBool>`${sql.id(entity.name, PUBLISHED_AT)} <= ${new Date().toISOString()}`;
  const owner = entity.ownerEdits && entity.scope?.owner;
  return owner ? sql<SqlBool>`(${isDue} or ${sql.id(entity.name, owner)} = ${actor.userId})` : isDue;
}

/** Turns "now" into a time. It is also what a new row gets that names none. */
export function stampPublication(entity: Entity, changes: Draft[], now = new Date().toISOString()): void {
  if (!entity.drafts) return;
  for (const { values, previous } of changes) {
    const given = values[PUBLISHED_AT];
    if (given === NOW || (given === undefined && !previous))
      values[PUBLISHED_AT] = isPublished(entity, previous) ? previous?.[PUBLISHED_AT] : now;
  }
}
