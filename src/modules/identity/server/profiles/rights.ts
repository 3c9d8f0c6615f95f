import { ALL_PERMISSIONS, beyond, catalog, memo, prepared, ROLE, withinClientCut, type Db, type Permissions, type Rights, type Scope, type Stored } from 'haven-console/server';

export type Profile = Pick<Stored<'permissionProfile'>, 'builtIn' | 'scope' | 'permissions'>;
export type ScopedRights = Rights & { scope: Scope };
export type BuiltIn = NonNullable<Profile['builtIn']>;

export const BUILT_IN_SCOPES: Record<BuiltIn, Scope> = {
  administrator: 'all',
  editor: 'own',
  auditor: 'own',
  client: 'client',
  therapist: 'assigned',
  user: 'own',
};

/** The profile of an account that has been given none. */
export const DEFAULT_PROFILES: Record<Stored<'user'>['roleId'], BuiltIn> = {
  [ROLE.client]: 'client',
  [ROLE.admin]: 'administrator',
  [ROLE.therapist]: 'therapist',
  [ROLE.user]: 'user',
};

/** For a module that it does not store, a built-in profile has the description's grants. */
export function rightsOf({ builtIn, scope, permissions: stored }: Profile): ScopedRights {
  if (builtIn === 'administrator') return { administrator: true, permissions: ALL_PERMISSIONS, scope: 'all' };
  const edited = JSON.parse(stored ?? '{}') as Permissions;
  const permissions: Permissions = {};
  for (const [name, { actions, grants }] of Object.entries(catalog.modules)) {
    const granted = edited[name] ?? (builtIn && grants[builtIn]) ?? [];
    if (granted.length > 0) permissions[name] = actions.filter((action) => granted.includes(action));
  }
  return { administrator: false, permissions, scope };
}

export const PROFILE_COLUMNS = ['builtIn', 'scope', 'permissions'] as const;
const profileById = prepared((db, id: number) =>
  db.selectFrom('permissionProfile').select(PROFILE_COLUMNS).where('id', '=', id),
);
const builtInProfile = prepared((db, name: BuiltIn) =>
  db.selectFrom('permissionProfile').select(PROFILE_COLUMNS).where('builtIn', '=', name),
);
const knownRights = memo<ScopedRights>(200);

export const cachedRightsOf = (profile: Profile): ScopedRights =>
  knownRights(`${profile.builtIn} ${profile.scope} ${profile.permissions}`, () => rightsOf(profile));

/** The rights of an account's profile, before any cut. */
export async function profileRights(
  db: Db,
  { roleId, profileId }: Pick<Stored<'user'>, 'roleId' | 'profileId'>,
): Promise<ScopedRights> {
  const [profile] = await (profileId ? profileById(db, profileId) : builtInProfile(db, DEFAULT_PROFILES[roleId]));
  if (!profile) throw new Error('The profile of an account is missing.');
  return cachedRightsOf(profile);
}

/** At most the client profile, in its rows as well as in its actions. */
export const asClient = (rights: ScopedRights): ScopedRights => ({
  ...withinClientCut(rights),
  scope: rights.scope === 'all' || rights.scope === 'client' ? 'client' : 'own',
});

/** Whether `held` has all that `other` has. Assigned users and a client's users overlap, but neither holds the other. */
export function covers(held: ScopedRights, other: ScopedRights): boolean {
  if (held.administrator || other.administrator) return held.administrator;
  const reachesAsFar = held.scope === 'all' || other.scope === 'own' || other.scope === held.scope;
  return reachesAsFar && beyond(held.permissions, other.permissions).length === 0;
}
