/** Roles, built-in profiles and row scopes, as the modules declare them. */
import type { Catalog } from './catalog';
import type { Permissions, Rights } from './permissions';

export interface Role {
  id: number;
  /** The built-in profile of an account that has been given none. */
  profile: string;
  /** Its accounts use the client app and its endpoint, and hold at most what the description grants `profile`. */
  restricted?: boolean;
  /** `SIGN_IN_ROLES` lists it by default, or only in the demo. */
  signsIn?: 'always' | 'demo';
  /** Anybody may sign up with it. */
  signsUp?: boolean;
}

export type Roles = Record<string, Role>;

/** A scope reaches the accounts whose `field` equals the caller's own `equals`. */
export interface ScopeRule {
  field: string;
  equals: string;
}

export interface Access {
  /** The entity whose rows sign in, own rows and create them. */
  accounts: string;
  roles: Roles;
  profiles: Record<string, { scope: string }>;
  /** The scopes between `own` and `all`. */
  scopes: Record<string, ScopeRule>;
}

export const restrictedRoleIn = (roles: Roles): Role | undefined =>
  Object.values(roles).find(({ restricted }) => restricted);

export const allPermissions = ({ modules }: Catalog): Permissions =>
  Object.fromEntries(Object.entries(modules).map(([name, { actions }]) => [name, actions]));

/** The most that the client app and a restricted role allow. */
export function restrictedPermissions({ modules, access }: Catalog): Permissions {
  const profile = restrictedRoleIn(access.roles)?.profile ?? '';
  return Object.fromEntries(
    Object.entries(modules).flatMap(([name, { grants }]) => (grants[profile] ? [[name, grants[profile]]] : [])),
  );
}

export function withinRestriction(catalog: Catalog, { permissions }: Rights): Rights {
  const left = Object.entries(restrictedPermissions(catalog))
    .map(([name, actions]) => [name, actions.filter((action) => permissions[name]?.includes(action))] as const)
    .filter(([, actions]) => actions.length > 0);
  return { administrator: false, permissions: Object.fromEntries(left) };
}

/** A role as the API gives it. */
export const roleOf = (roles: Roles, id: number): { id: number; roleName: string } => ({
  id,
  roleName: Object.keys(roles).find((name) => roles[name]?.id === id) ?? String(id),
});
