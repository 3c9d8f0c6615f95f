import { withinClientCut } from '../../contract/client-cut';
import { catalog } from '../../contract/entities';
import { allows, type Rights } from '../../contract/permissions';
import { signal, useSignal } from '../ui/signal';
import { hasStatus } from './api-error';
import { config } from './config';
import { heldPermissions, type OwnRights } from './own-permissions';
import { session } from './session';

export const NO_RIGHTS: OwnRights = { administrator: false, permissions: {} };

/** What the screens offer. The server decides what succeeds. */
export const rights = signal(NO_RIGHTS);

const isClientSide = (): boolean => config.audience === 'CLIENTAPP' || session.get()?.user.role.roleName === 'client';

/** What an account is taken to hold on a backend without the permissions call. */
const EVERYTHING: Rights = {
  administrator: true,
  permissions: Object.fromEntries(Object.entries(catalog.modules).map(([name, { actions }]) => [name, actions])),
};

export async function loadRights(): Promise<void> {
  const userId = session.get()?.user.id;
  const held = await heldPermissions().catch((error: unknown) => {
    if (hasStatus(error, 404)) return EVERYTHING;
    throw error;
  });
  // The client app may be hosted alone, in front of a server that serves the admin app too.
  const loaded = isClientSide() ? { ...held, ...withinClientCut(held) } : held;
  if (userId === session.get()?.user.id && JSON.stringify(loaded) !== JSON.stringify(rights.get())) rights.set(loaded);
}

/** `can('emotions.update')`. No permission means that anyone signed in may. */
export function useCan(): (permission: string | undefined) => boolean {
  const current = useSignal(rights);
  return (permission) => permission === undefined || allows(current, permission);
}
