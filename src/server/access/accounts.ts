import type { Db, Stored } from '../store/database';
import { ANONYMOUS, type Actor } from './actor';
import { DEFAULT_PROFILES, rightsOf } from './profiles';

export type Account = Pick<Stored<'user'>, 'id' | 'firstName' | 'lastName' | 'roleId' | 'profileId' | 'clientId'>;

/** What an account may do at this moment. */
export async function actorOfAccount(db: Db, account: Account): Promise<Actor> {
  const profiles = db.selectFrom('permissionProfile').select(['builtIn', 'scope', 'permissions']);
  const own = account.profileId
    ? profiles.where('id', '=', account.profileId)
    : profiles.where('builtIn', '=', DEFAULT_PROFILES[account.roleId]);
  return {
    ...ANONYMOUS,
    ...rightsOf(await own.executeTakeFirstOrThrow()),
    userId: account.id,
    clientId: account.clientId,
    name: `${account.firstName} ${account.lastName}`,
  };
}

/** Nothing, once the login has ended or its account is no longer active. No rights, while it owes a second factor. */
export async function actorOfLogin(db: Db, loginId: number): Promise<Actor | undefined> {
  const account = await db
    .selectFrom('login')
    .innerJoin('user', 'user.id', 'login.userId')
    .select(['user.id', 'firstName', 'lastName', 'roleId', 'profileId', 'clientId', 'login.mustEnrol'])
    .where('login.id', '=', loginId)
    .where('login.expiresAt', '>', new Date().toISOString())
    .where('active', '=', true)
    .where('isBlocked', '=', false)
    .executeTakeFirst();
  if (!account) return undefined;
  const actor = { ...(await actorOfAccount(db, account)), loginId, holder: `login-${loginId}` };
  return account.mustEnrol ? { ...actor, administrator: false, permissions: {}, scope: 'own' } : actor;
}
