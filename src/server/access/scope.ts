import { sql, type Expression, type SqlBool } from 'kysely';
import { findField, type Entity } from '../../contract/catalog';
import { entityNamed } from '../../contract/entities';
import type { Actor } from './actor';

type Condition = Expression<SqlBool>;

/** The user in `column` is the actor, or one of the people whom the actor's scope takes in. */
export function isReachableUser(actor: Actor, column: Expression<unknown>): Condition {
  if (actor.scope === 'all') return sql<SqlBool>`true`;
  const self = sql<SqlBool>`${column} = ${actor.userId}`;
  if (actor.scope === 'own') return self;
  const theirs =
    actor.scope === 'assigned' ? sql`"therapistId" = ${actor.userId}` : sql`"clientId" = ${actor.clientId}`;
  return sql<SqlBool>`(${self} or ${column} in (select "id" from "user" where ${theirs}))`;
}

/** The rows of `entity` that the actor reaches. Nothing when that is all of them. */
export function scopeCondition(actor: Actor, entity: Entity): Condition | undefined {
  if (!entity.scope || actor.scope === 'all') return undefined;
  const { owner, client, via } = entity.scope;
  const ways: Condition[] = [];
  if (owner) ways.push(isReachableUser(actor, sql.id(entity.name, owner)));
  if (client && actor.scope === 'client') ways.push(sql<SqlBool>`${sql.id(entity.name, client)} = ${actor.clientId}`);
  if (via) {
    const parent = entityNamed(findField(entity, via)?.reference?.entity ?? '');
    const reached = scopeCondition(actor, parent) ?? sql`true`;
    ways.push(sql<SqlBool>`${sql.id(entity.name, via)} in (select "id" from ${sql.id(parent.name)} where ${reached})`);
  }
  return ways.length > 0 ? sql<SqlBool>`(${sql.join(ways, sql` or `)})` : sql<SqlBool>`false`;
}
