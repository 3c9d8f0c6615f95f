/** Two people may talk if both may chat, and the row scope of either takes in the other. */
import {
  allows,
  isReachableUser,
  notFound,
  notHidden,
  restrictedPermissions,
  restrictedRoleIn,
  type Access,
  type Reader,
  type Scope,
  type Stored,
} from 'haven-console/server';
import { sql, type Expression, type SqlBool } from 'kysely';
import { rightsOf, type Profile } from '../../identity/server';

function holdsOneOf({ roles }: Access, profiles: (Profile & { id: number })[]): Expression<SqlBool> {
  const defaulting = Object.values(roles).filter(({ profile }) => profiles.some(({ builtIn }) => builtIn === profile));
  const ways = [
    ...profiles.map(({ id }) => sql`"profileId" = ${id}`),
    ...defaulting.map(({ id }) => sql`("profileId" is null and "roleId" = ${id})`),
  ];
  return sql<SqlBool>`(${sql.join([sql`false`, ...ways], sql` or `)})`;
}

/** The condition on `user` that finds the people whom the actor may talk to. */
export async function isContact(reader: Reader): Promise<Expression<SqlBool>> {
  const {
    app: { catalog },
    actor,
    db,
  } = reader;
  const { access } = catalog;
  const profiles = await db.selectFrom('permissionProfile').select(['id', 'builtIn', 'scope', 'permissions']).execute();
  const chatting = profiles.filter((profile) => allows(rightsOf(catalog, profile), 'chat.read'));
  const withScope = (scope: Scope): Expression<SqlBool> =>
    holdsOneOf(
      access,
      chatting.filter((profile) => rightsOf(catalog, profile).scope === scope),
    );
  // An account of a restricted role holds at most that role's grants, whatever its profile says.
  const silenced = restrictedPermissions(catalog).chat ? undefined : restrictedRoleIn(access.roles);
  const mayChat = silenced ? sql`"roleId" != ${silenced.id}` : sql`true`;
  const reachingActor = Object.entries(access.scopes).map(
    ([scope, { field, equals }]) =>
      sql`(${withScope(scope)} and ${sql.id(equals)} in (select ${sql.id(field)} from "user" where "id" = ${actor.userId}))`,
  );
  const stays = notHidden(reader, reader.app.entity('user')) ?? sql`true`;
  return sql<SqlBool>`"id" != ${actor.userId} and ${stays} and "active" and not "isBlocked" and ${mayChat} and (
    (${holdsOneOf(access, chatting)} and ${isReachableUser(reader, sql.id('id'))})
    or ${sql.join([withScope('all'), ...reachingActor], sql` or `)})`;
}

async function strangersAmong(reader: Reader, userIds: number[]): Promise<number[]> {
  const chosen = reader.db.selectFrom('user').select('id').where('id', 'in', userIds);
  const contacts = await chosen.where(await isContact(reader)).execute();
  return userIds.filter((userId) => !contacts.some(({ id }) => id === userId));
}

/** The refusal gives the ids back, so that a dialog that was open for a while can say who it was. */
export async function demandContacts(reader: Reader, userIds: number[]): Promise<void> {
  const strangers = await strangersAmong(reader, userIds);
  if (strangers.length > 0)
    throw notFound({ msg: 'NOT_A_CONTACT', param: 'memberIds', args: { ids: strangers.join() } });
}

/** A conversation of two outlives the assignment behind it, but only to be read. */
export async function mayWriteIn(reader: Reader, { firstUserId, secondUserId }: Stored<'chat'>): Promise<boolean> {
  const other = firstUserId === reader.actor.userId ? secondUserId : firstUserId;
  return !other || (await strangersAmong(reader, [other])).length === 0;
}
