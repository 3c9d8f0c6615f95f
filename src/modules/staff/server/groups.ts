import { ROLE } from 'haven-console/roles';
import { forbidden, sortKey, type App, type Reader, type Stored } from 'haven-console/server';
import type { Mapping } from './settings';

type Profile = Stored<'permissionProfile'>;
type RoleId = Stored<'user'>['roleId'];

/** Without the setting, each built-in profile has a group such as `haven-editor`. */
const mappingsOf = ({ settings, config, catalog }: App): Mapping[] =>
  settings.OIDC_PROFILES ??
  Object.keys(catalog.access.profiles).map((profile) => ({
    group: `${config.name.toLowerCase().replace(/\s+/g, '-')}-${profile}`,
    profile,
  }));

const profileNamed = ({ db }: Pick<Reader, 'db'>, name: string): Promise<Profile | undefined> =>
  db.selectFrom('permissionProfile').selectAll().where('name__key', '=', sortKey(name)).executeTakeFirst();

/** The profile of the first mapping that one of the groups has. Nothing, if none has. */
export async function profileFor(reader: Reader, groups: string[]): Promise<Profile | undefined> {
  const mapping = mappingsOf(reader.app).find(({ group }) => groups.includes(group));
  if (!mapping) return undefined;
  const profile = await profileNamed(reader, mapping.profile);
  // That is the operator's slip, for which nobody's account is blocked.
  if (!profile) throw forbidden({ msg: 'STAFF_PROFILE_MISSING', args: { profile: mapping.profile } });
  return profile;
}

/** An account keeps a role that signs in here and does not cut its profile down. Others get the profile's own. */
export function roleFor({ catalog, settings }: App, profile: Profile, current?: RoleId): RoleId {
  const roles = Object.values(catalog.access.roles);
  const kept = roles.find(({ id, restricted }) => id === current && !restricted && settings.SIGN_IN_ROLES.includes(id));
  return ((kept ?? roles.find((role) => role.profile === profile.builtIn))?.id ?? ROLE.admin) as RoleId;
}

/** No cause to stop the start, since the profile can only be made in the running console. */
export async function noteMissingProfiles(app: App): Promise<void> {
  for (const { profile } of app.settings.OIDC_PROFILES ?? [])
    if (!(await profileNamed(app.store, profile)))
      app.notices.push(`OIDC_PROFILES names the profile "${profile}", which does not exist.`);
}
