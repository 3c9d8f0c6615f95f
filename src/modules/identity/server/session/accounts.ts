import {
  ANONYMOUS,
  isHidden,
  perApp,
  prepared,
  type Access,
  type Actor,
  type App,
  type Columns,
  type Reader,
  type Stored,
} from 'haven-console/server';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import {
  cachedRightsOf,
  defaultProfileOf,
  isRestricted,
  PROFILE_COLUMNS,
  profileRights,
  restricted,
  type BuiltIn,
  type ScopedRights,
} from '../profiles/rights';

export type Account = Pick<Stored<'user'>, 'id' | 'firstName' | 'lastName' | 'roleId' | 'profileId'> & Columns;

function actorWith({ catalog }: App, account: Account, rights: ScopedRights): Actor {
  const scopeKeys: Actor['scopeKeys'] = {};
  for (const [name, { equals }] of Object.entries(catalog.access.scopes))
    scopeKeys[name] = account[equals] as number | null;
  return {
    ...ANONYMOUS,
    ...(isRestricted(catalog, account.roleId) ? restricted(catalog, rights) : rights),
    userId: account.id,
    roleId: account.roleId,
    scopeKeys,
    name: `${account.firstName} ${account.lastName}`,
  };
}

/** What an account may do at this moment. */
export const actorOfAccount = async (reader: Pick<Reader, 'app' | 'db'>, account: Account): Promise<Actor> =>
  actorWith(reader.app, account, await profileRights(reader, account));

const defaultProfile = ({ roles }: Access): RawBuilder<BuiltIn> =>
  sql`case "roleId" ${sql.join(
    Object.values(roles).map(({ id, profile }) => sql`when ${sql.lit(id)} then ${sql.lit(profile)}`),
    sql` `,
  )} end`;

/** The account's fields that place it in a declared scope. */
const placingFields = ({ scopes }: Access): string[] =>
  Object.values(scopes).flatMap(({ equals }) => (equals === 'id' ? [] : `user.${equals}`));

/** Every request makes this query, so it brings all that is needed to know of the caller. */
const accountOfLogin = perApp(({ catalog: { access } }) =>
  prepared((db, loginId: number, now: string) =>
    db
      .selectFrom('login')
      .innerJoin('user', 'user.id', 'login.userId')
      .innerJoin('permissionProfile as profile', (join) =>
        join.on(
          sql<SqlBool>`"profile"."id" = coalesce("profileId", (select "id" from "permissionProfile" where "builtIn" = ${defaultProfile(access)}))`,
        ),
      )
      .select(['user.id', 'firstName', 'lastName', 'roleId', 'profileId', 'encryption', 'login.mustEnrol'])
      .select(placingFields(access) as never[])
      .select(PROFILE_COLUMNS)
      .where('login.id', '=', loginId)
      .where('login.expiresAt', '>', now)
      .where('active', '=', true)
      .where('isBlocked', '=', false),
  ),
);

/** Nothing, once the login has ended or its account is no longer active. No rights, while it owes a second factor. */
export async function actorOfLogin(app: App, loginId: number): Promise<Actor | undefined> {
  const { store, settings, catalog } = app;
  const [account] = await accountOfLogin(app)(store.db, loginId, new Date().toISOString());
  if (!account || !defaultProfileOf(catalog, account.roleId) || isHidden({ app }, 'user', account.id)) return undefined;
  const actor = {
    ...actorWith(app, account, cachedRightsOf(app, account)),
    mustEncrypt: Boolean(account.encryption),
    loginId,
    holder: `login-${loginId}`,
  };
  if (account.mustEnrol) return { ...actor, administrator: false, permissions: {}, scope: 'own' };
  return settings.AUDIENCE === 'CLIENTAPP' ? { ...actor, ...restricted(catalog, actor) } : actor;
}
