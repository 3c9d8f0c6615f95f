import { ROLE } from '../../contract/roles';
import type { App } from '../core/app';
import type { Db, Stored } from '../store/database';
import { prepared } from '../store/prepared';
import { ANONYMOUS, type Actor } from './actor';
import { asClient, profileRights } from './profiles';

export type Account = Pick<Stored<'user'>, 'id' | 'firstName' | 'lastName' | 'roleId' | 'profileId' | 'clientId'>;

/** What an account may do at this moment. */
export async function actorOfAccount(db: Db, account: Account): Promise<Actor> {
  const rights = await profileRights(db, account);
  return {
    ...ANONYMOUS,
    ...(account.roleId === ROLE.client ? asClient(rights) : rights),
    userId: account.id,
    roleId: account.roleId,
    clientId: account.clientId,
    name: `${account.firstName} ${account.lastName}`,
  };
}

const accountOfLogin = prepared((db, loginId: number, now: string) =>
  db
    .selectFrom('login')
    .innerJoin('user', 'user.id', 'login.userId')
    .select(['user.id', 'firstName', 'lastName', 'roleId', 'profileId', 'clientId', 'login.mustEnrol'])
    .where('login.id', '=', loginId)
    .where('login.expiresAt', '>', now)
    .where('active', '=', true)
    .where('isBlocked', '=', false),
);

/** Nothing, once the login has ended or its account is no longer active. No rights, while it owes a second factor. */
export async function actorOfLogin({ store: { db }, settings }: App, loginId: number): Promise<Actor | undefined> {
  const [account] = await accountOfLogin(db, loginId, new Date().toISOString());
  if (!account) return undefined;
  const actor = { ...(await actorOfAccount(db, account)), loginId, holder: `login-${loginId}` };
  if (account.mustEnrol) return { ...actor, administrator: false, permissions: {}, scope: 'own' };
  return settings.AUDIENCE === 'CLIENTAPP' ? { ...actor, ...asClient(actor) } : actor;
}
