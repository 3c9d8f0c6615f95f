/** Two people may talk if both may chat, and the row scope of either takes in the other. */
import { sql, type Expression, type SqlBool } from 'kysely';
import { CLIENT_CUT } from '../../../contract/client-cut';
import { sortKey } from '../../../contract/folding';
import { allows, type Scope } from '../../../contract/permissions';
import { ROLE } from '../../../contract/roles';
import { DEFAULT_PROFILES, rightsOf, type Profile } from '../../access/profiles';
import { isReachableUser } from '../../access/scope';
import type { Reader } from '../../core/work';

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

export async function mayTalkTo(reader: Reader, userIds: number[]): Promise<boolean> {
  const contacts = reader.db.selectFrom('user').select('id').where('id', 'in', userIds);
  return (await contacts.where(await isContact(reader)).execute()).length === userIds.length;
}

/** Names alone are searched: a contact's other fields may be beyond the actor's reach. */
export function hasInName(word: string): Expression<SqlBool> {
  const names = sql`"firstName__key" || ' ' || "lastName__key"`;
  return sql<SqlBool>`replace(${names}, ${sortKey(word)}, '') != ${names}`;
}
