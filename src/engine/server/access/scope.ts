import { sql, type Expression, type SqlBool } from 'kysely';
import { findField, type Entity, type Field } from '../../contract/catalog';
import { entityNamed } from '../../contract/entities';
import type { Actor } from './actor';

export type Condition = Expression<SqlBool>;

/** The user in `column` is the actor, or one of the people whom the actor's scope takes in. */
export function isReachableUser(actor: Actor, column: Expression<unknown>): Condition {
  if (actor.scope === 'all') return sql<SqlBool>`true`;
  if (actor.scope === 'own') return sql<SqlBool>`${column} = ${actor.userId}`;
  const theirs =
    actor.scope === 'assigned' ? sql`"therapistId" = ${actor.userId}` : sql`"clientId" = ${actor.clientId}`;
  // With the OR outside the subquery, PostgreSQL would read the whole table.
  return sql<SqlBool>`${column} in (select "id" from "user" where "id" = ${actor.userId} or ${theirs})`;
}

/** The value of `field` that makes a new row the actor's, if the scope rests on that field. */
export function ownValueOf(actor: Actor, entity: Entity, field: Field): number | null | undefined {
  if (field.name === entity.scope?.owner) return actor.userId;
  return field.name === entity.scope?.client && actor.scope === 'client' ? actor.clientId : undefined;
}

/** The reference through which an entity's rows are reached, and its target. */
export function viaOf(entity: Entity): { column: Expression<unknown>; parent: Entity } | undefined {
  const field = findField(entity, entity.scope?.via ?? '');
  return field?.reference && { column: sql.id(entity.name, field.name), parent: entityNamed(field.reference.entity) };
}

/** The rows of `entity` that the actor reaches. Nothing when that is all of them. */
export function scopeCondition(actor: Actor, entity: Entity): Condition | undefined {
  if (!entity.scope || actor.scope === 'all') return undefined;
  const { owner, client } = entity.scope;
  const via = viaOf(entity);
  const ways: Condition[] = [];
  if (owner) ways.push(isReachableUser(actor, sql.id(entity.name, owner)));
  if (client && actor.scope === 'client') ways.push(sql<SqlBool>`${sql.id(entity.name, client)} = ${actor.clientId}`);
  if (via) {
    const reached = scopeCondition(actor, via.parent) ?? sql`true`;
    ways.push(sql<SqlBool>`${via.column} in (select "id" from ${sql.id(via.parent.name)} where ${reached})`);
  }
  return ways.length > 0 ? sql<SqlBool>`(${sql.join(ways, sql` or `)})` : sql<SqlBool>`false`;
}
