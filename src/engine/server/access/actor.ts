import { allows, type Rights, type Scope } from '../../contract/permissions';
import type { App } from '../core/app';
import { forbidden } from '../core/failure';

/** Whoever a request or a job acts as. */
export interface Actor extends Rights {
  scope: Scope;
  userId: number | null;
  roleId: number | null;
  /** For each declared scope, the value that places them in it. */
  scopeKeys: Record<string, number | null>;
  loginId: number | null;
  /** Their account demands encrypted calls. */
  mustEncrypt?: boolean;
  /** How events name them. */
  name: string | null;
  /** What their signed URLs are bound to, as `<kind>-<id>`. */
  holder: string | null;
  ip: string | null;
  /** Where they reached the server: its origin, and the path of PUBLIC_URL if that has one. */
  origin: string;
}

export const ANONYMOUS: Actor = {
  administrator: false,
  permissions: {},
  scope: 'own',
  userId: null,
  roleId: null,
  scopeKeys: {},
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
  unlimited: true,
  scope: 'all',
  name: 'System',
};

export function demand(actor: Actor, permission: string): void {
  if (!allows(actor, permission)) throw forbidden();
}

/** Who holds a login or a signed URL, with the rights that they have now. Nothing, once that has ended. */
export async function actorOfHolder(app: App, kind: string, id: number): Promise<Actor | undefined> {
  return app.features.find(({ holders }) => holders?.[kind])?.holders?.[kind]?.(app, id);
}
