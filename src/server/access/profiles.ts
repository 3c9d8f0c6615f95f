import type { Permissions, Rights, Scope } from '../../contract/permissions';
import { ROLE } from '../../contract/roles';
import { catalog } from '../../contract/entities';
import type { Stored } from '../store/database';
import { ALL_PERMISSIONS } from './actor';

export type Profile = Pick<Stored<'permissionProfile'>, 'builtIn' | 'scope' | 'permissions'>;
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

export function rightsOf({ builtIn, scope, permissions: stored }: Profile): Rights & { scope: Scope } {
  if (builtIn === 'administrator') return { administrator: true, permissions: ALL_PERMISSIONS, scope: 'all' };
  const edited = JSON.parse(stored ?? '{}') as Permissions;
  const permissions: Permissions = {};
  for (const [name, { actions, grants }] of Object.entries(catalog.modules)) {
    const granted = edited[name] ?? (builtIn && grants[builtIn]) ?? [];
    if (granted.length > 0) permissions[name] = actions.filter((action) => granted.includes(action));
  }
  return { administrator: false, permissions, scope };
}
