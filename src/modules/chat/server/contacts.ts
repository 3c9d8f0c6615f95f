/** Two people may talk if both may chat, and the row scope of either takes in the other. */
import { allows, CLIENT_CUT, isReachableUser, notFound, ROLE, type Reader, type Scope, type Stored } from 'haven-console/server';
import { sql, type Expression, type SqlBool } from 'kysely';
import { DEFAULT_PROFILES, rightsOf, type Profile } from '../../identity/server';

function holdsOneOf(profiles: (Profile & { id: number })[]): Expression<SqlBool> {
  const roles = Object.entries(DEFAULT_PROFILES).filter(([, name]) => profiles.some(({ builtIn }) => builtIn === name));
  const ways = [
    ...profiles.map(({ id }) => sql`"profileId" = ${id}`),
    ...roles.map(([roleId]) => sql`("profileId" is null and "roleId" = ${Number(roleId)})`),
  ];
  return sql<SqlBool>`(${sql.join([sql`false`, ...ways], sql` or `)})`;
}

/** The condition on `user` that finds the people whom the actor may talk to. */
export async function isContact({ actor, db }: Reader): Promise<Expression<SqlBool>> {
  const profiles = await db.selectFrom('permissionProfile').select(['id', 'builtIn', 'scope', 'permissions']).execute();
  const chatting = profiles.filter((profile) => allows(rightsOf(profile), 'chat.read'));
  const withScope = (scope: Scope): Expression<SqlBool> =>
    holdsOneOf(chatting.filter((profile) => rightsOf(profile).scope === scope));
  // A client-role account holds at most the client cut, whatever its profile says.
  const isUncut = CLIENT_CUT.chat ? sql`true` : sql`"roleId" != ${ROLE.client}`;
  const ownTherapist = db.selectFrom('user').select('therapistId').where('id', '=', actor.userId);
  return sql<SqlBool>`"id" != ${actor.userId} and "active" and not "isBlocked" and ${isUncut} and (
    (${holdsOneOf(chatting)} and ${isReachableUser(actor, sql.id('id'))})
    or ${withScope('all')}
    or (${withScope('assigned')} and "id" in ${ownTherapist})
    or (${withScope('client')} and "clientId" = ${actor.clientId}))`;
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
