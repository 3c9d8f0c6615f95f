import { ANONYMOUS, prepared, ROLE, type Actor, type App, type Db, type Stored } from 'haven-console/server';
import { sql, type SqlBool } from 'kysely';
import { asClient, cachedRightsOf, DEFAULT_PROFILES, PROFILE_COLUMNS, profileRights, type BuiltIn, type ScopedRights } from '../profiles/rights';

export type Account = Pick<Stored<'user'>, 'id' | 'firstName' | 'lastName' | 'roleId' | 'profileId' | 'clientId'>;

function actorWith(account: Account, rights: ScopedRights): Actor {
  return {
    ...ANONYMOUS,
    ...(account.roleId === ROLE.client ? asClient(rights) : rights),
    userId: account.id,
    roleId: account.roleId,
    clientId: account.clientId,
    name: `${account.firstName} ${account.lastName}`,
  };
}

/** What an account may do at this moment. */
export const actorOfAccount = async (db: Db, account: Account): Promise<Actor> =>
  actorWith(account, await profileRights(db, account));

const DEFAULT_PROFILE = sql<BuiltIn>`case "roleId" ${sql.raw(
  Object.entries(DEFAULT_PROFILES)
    .map(([roleId, name]) => `when ${roleId} then '${name}'`)
    .join(' '),
)} end`;

/** Every request makes this query, so it brings all that is needed to know of the caller. */
const accountOfLogin = prepared((db, loginId: number, now: string) =>
  db
    .selectFrom('login')
    .innerJoin('user', 'user.id', 'login.userId')
    .innerJoin('permissionProfile as profile', (join) =>
      join.on(
        sql<SqlBool>`"profile"."id" = coalesce("profileId", (select "id" from "permissionProfile" where "builtIn" = ${DEFAULT_PROFILE}))`,
      ),
    )
    .select(['user.id', 'firstName', 'lastName', 'roleId', 'profileId', 'clientId', 'encryption', 'login.mustEnrol'])
    .select(PROFILE_COLUMNS)
    .where('login.id', '=', loginId)
    .where('login.expiresAt', '>', now)
    .where('active', '=', true)
    .where('isBlocked', '=', false),
);

/** Nothing, once the login has ended or its account is no longer active. No rights, while it owes a second factor. */
export async function actorOfLogin({ store: { db }, settings }: App, loginId: number): Promise<Actor | undefined> {
  const [account] = await accountOfLogin(db, loginId, new Date().toISOString());
  if (!account) return undefined;
  const actor = {
    ...actorWith(account, cachedRightsOf(account)),
    mustEncrypt: Boolean(account.encryption),
    loginId,
    holder: `login-${loginId}`,
  };
  if (account.mustEnrol) return { ...actor, administrator: false, permissions: {}, scope: 'own' };
  return settings.AUDIENCE === 'CLIENTAPP' ? { ...actor, ...asClient(actor) } : actor;
}
