import {
  allPermissions,
  beyond,
  memo,
  perApp,
  prepared,
  restrictedRoleIn,
  withinRestriction,
  type App,
  type Catalog,
  type Permissions,
  type Reader,
  type Rights,
  type Scope,
  type Stored,
} from 'haven-console/server';

export type Profile = Pick<Stored<'permissionProfile'>, 'builtIn' | 'scope' | 'permissions'>;
export type ScopedRights = Rights & {
  scope: Scope;
  /** What modules that are left out have given. It allows nothing now, but will again, so it counts in `covers`. */
  waiting?: string[];
};
export type BuiltIn = NonNullable<Profile['builtIn']>;

/** The profile of an account that has been given none. Nothing, for the role of a module that is left out. */
export const defaultProfileOf = ({ access }: Catalog, roleId: number): BuiltIn | undefined =>
  Object.values(access.roles).find(({ id }) => id === roleId)?.profile as BuiltIn | undefined;

export const isRestricted = ({ access }: Catalog, roleId: number): boolean =>
  restrictedRoleIn(access.roles)?.id === roleId;

/** For a module that it does not store, a built-in profile has the description's grants. */
export function rightsOf(catalog: Catalog, { builtIn, scope, permissions: stored }: Profile): ScopedRights {
  if (builtIn === 'administrator') return { administrator: true, permissions: allPermissions(catalog), scope: 'all' };
  const edited = JSON.parse(stored ?? '{}') as Permissions;
  const permissions: Permissions = {};
  for (const [name, { actions, grants }] of Object.entries(catalog.modules)) {
    const granted = edited[name] ?? (builtIn && grants[builtIn]) ?? [];
    if (granted.length > 0) permissions[name] = actions.filter((action) => granted.includes(action));
  }
  const waiting = Object.entries(edited).flatMap(([name, actions]) =>
    catalog.modules[name] ? [] : actions.map((action) => `${name}.${action}`),
  );
  if (builtIn && !catalog.access.profiles[builtIn]) waiting.push(`profile ${builtIn}`);
  return { administrator: false, permissions, scope, waiting };
}

export const PROFILE_COLUMNS = ['builtIn', 'scope', 'permissions'] as const;
const profileById = prepared((db, id: number) =>
  db.selectFrom('permissionProfile').select(PROFILE_COLUMNS).where('id', '=', id),
);
const builtInProfile = prepared((db, name: BuiltIn) =>
  db.selectFrom('permissionProfile').select(PROFILE_COLUMNS).where('builtIn', '=', name),
);
const knownRights = perApp(() => memo<ScopedRights>(200));

export const cachedRightsOf = (app: App, profile: Profile): ScopedRights =>
  knownRights(app)(`${profile.builtIn} ${profile.scope} ${profile.permissions}`, () => rightsOf(app.catalog, profile));

/** The rights of an account's profile, before any cut. */
export async function profileRights(
  { app, db }: Pick<Reader, 'app' | 'db'>,
  { roleId, profileId }: Pick<Stored<'user'>, 'roleId' | 'profileId'>,
): Promise<ScopedRights> {
  const builtIn = defaultProfileOf(app.catalog, roleId);
  if (!builtIn) return { administrator: false, permissions: {}, scope: 'own', waiting: [`role ${roleId}`] };
  const [profile] = await (profileId ? profileById(db, profileId) : builtInProfile(db, builtIn));
  if (!profile) throw new Error('The profile of an account is missing.');
  return cachedRightsOf(app, profile);
}

/** The scope of the restricted role's profile, if the project has such a role. */
export const restrictedScopeOf = ({ access }: Catalog): Scope | undefined =>
  access.profiles[restrictedRoleIn(access.roles)?.profile ?? '']?.scope;

/** At most the restricted role's profile, in its rows as well as in its actions. */
export function restricted(catalog: Catalog, rights: ScopedRights): ScopedRights {
  const widest = restrictedScopeOf(catalog) ?? 'own';
  return { ...withinRestriction(catalog, rights), scope: ['all', widest].includes(rights.scope) ? widest : 'own' };
}

/** Whether `held` has all that `other` has. Two declared scopes may overlap, but neither holds the other. */
export function covers(held: ScopedRights, other: ScopedRights): boolean {
  if (held.administrator || other.administrator) return held.administrator;
  if (other.waiting?.some((right) => !held.waiting?.includes(right))) return false;
  const reachesAsFar = held.scope === 'all' || other.scope === 'own' || other.scope === held.scope;
  return reachesAsFar && beyond(held.permissions, other.permissions).length === 0;
}
