import { sql, type Expression, type SqlBool } from 'kysely';
import { findField, type Entity, type Field } from '../../contract/catalog';
import type { App } from '../core/app';
import type { Reader } from '../core/work';
import type { Actor } from './actor';

export type Condition = Expression<SqlBool>;

type Viewer = Pick<Reader, 'app' | 'actor'>;

/** The value that places the actor in their own scope. Null matches no row. */
const scopeKeyOf = ({ scope, scopeKeys }: Actor): number | null => scopeKeys[scope] ?? null;

/** The account in `column` is the actor, or one of the people whom the actor's scope takes in. */
export function isReachableUser({ app, actor }: Viewer, column: Expression<unknown>): Condition {
  if (actor.scope === 'all') return sql<SqlBool>`true`;
  const { accounts, scopes } = app.catalog.access;
  const rule = scopes[actor.scope];
  if (!rule) return sql<SqlBool>`${column} = ${actor.userId}`;
  const theirs = sql`${sql.id(rule.field)} = ${scopeKeyOf(actor)}`;
  // With the OR outside the subquery, PostgreSQL would read the whole table.
  return sql<SqlBool>`${column} in (select "id" from ${sql.id(accounts)} where "id" = ${actor.userId} or ${theirs})`;
}

/** The value of `field` that makes a new row the actor's, if the scope rests on that field. */
export function ownValueOf(actor: Actor, entity: Entity, field: Field): number | null | undefined {
  if (field.name === entity.scope?.owner) return actor.userId;
  return field.name === entity.scope?.[actor.scope] ? scopeKeyOf(actor) : undefined;
}

/** The reference through which an entity's rows are reached, and its target. */
export function viaOf(app: App, entity: Entity): { column: Expression<unknown>; parent: Entity } | undefined {
  const field = findField(entity, entity.scope?.via ?? '');
  return field?.reference && { column: sql.id(entity.name, field.name), parent: app.entity(field.reference.entity) };
}

/** The rows of `entity` that the actor reaches. Nothing when that is all of them. */
export function scopeCondition(viewer: Viewer, entity: Entity): Condition | undefined {
  const { app, actor } = viewer;
  if (!entity.scope || actor.scope === 'all') return undefined;
  const { owner, [actor.scope]: placing } = entity.scope;
  const via = viaOf(app, entity);
  const ways: Condition[] = [];
  if (owner) ways.push(isReachableUser(viewer, sql.id(entity.name, owner)));
  if (placing) ways.push(sql<SqlBool>`${sql.id(entity.name, placing)} = ${scopeKeyOf(actor)}`);
  if (via) {
    const reached = scopeCondition(viewer, via.parent) ?? sql`true`;
    ways.push(sql<SqlBool>`${via.column} in (select "id" from ${sql.id(via.parent.name)} where ${reached})`);
  }
  return ways.length > 0 ? sql<SqlBool>`(${sql.join(ways, sql` or `)})` : sql<SqlBool>`false`;
}
