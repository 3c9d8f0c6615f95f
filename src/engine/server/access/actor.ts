import { allows, type Permissions, type Rights, type Scope } from '../../contract/permissions';
import { catalog } from '../../contract/entities';
import { forbidden } from '../core/failure';

/** Whoever a request or a job acts as. */
export interface Actor extends Rights {
  scope: Scope;
  userId: number | null;
  roleId: number | null;
  clientId: number | null;
  loginId: number | null;
  /** Their account demands encrypted calls. */
  mustEncrypt?: boolean;
  /** How events name them. */
  name: string | null;
  /** What their signed URLs are bound to, as `<kind>-<id>`. */
  holder: string | null;
  ip: string | null;
  /** The origin at which they reached the server. */
  origin: string;
}

export const ALL_PERMISSIONS: Permissions = Object.fromEntries(
  Object.entries(catalog.modules).map(([name, { actions }]) => [name, actions]),
);

export const ANONYMOUS: Actor = {
  administrator: false,
  permissions: {},
  scope: 'own',
  userId: null,
  roleId: null,
  clientId: null,
  loginId: null,
  name: null,
  holder: null,
  ip: null,
  origin: '',
};

/** The server acting by itself: start-up, jobs and commands. */
export const SYSTEM: Actor = {
  ...ANONYMOUS,
  administrator: true,
  permissions: ALL_PERMISSIONS,
  scope: 'all',
  name: 'System',
};

export function demand(actor: Actor, permission: string): void {
  if (!allows(actor, permission)) throw forbidden();
}
