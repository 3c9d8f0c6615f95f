import { allPermissions, withinRestriction } from '../../contract/access';
import { allows } from '../../contract/permissions';
import { signal, useSignal } from '../ui/signal';
import { hasStatus } from './api-error';
import { catalog } from './catalog';
import { config } from './config';
import { heldPermissions, type OwnRights } from './own-permissions';
import { hasRestrictedRole } from './product';
import { session } from './session';

export const NO_RIGHTS: OwnRights = { administrator: false, permissions: {} };

/** What the screens offer. The server decides what succeeds. */
export const rights = signal(NO_RIGHTS);

const isClientSide = (): boolean => config.audience === 'CLIENTAPP' || hasRestrictedRole(session.get()?.user);

export async function loadRights(): Promise<void> {
  const userId = session.get()?.user.id;
  const held = await heldPermissions().catch((error: unknown) => {
    // On a backend without this call, an account is taken to hold everything.
    if (hasStatus(error, 404)) return { administrator: true, permissions: allPermissions(catalog) };
    throw error;
  });
  // The client app may be hosted alone, in front of a server that serves the admin app too.
  const loaded = isClientSide() ? { ...held, ...withinRestriction(catalog, held) } : held;
  if (userId === session.get()?.user.id && JSON.stringify(loaded) !== JSON.stringify(rights.get())) rights.set(loaded);
}

/** `can('article.update')`. No permission means that anyone signed in may. */
export function useCan(): (permission: string | undefined) => boolean {
  const current = useSignal(rights);
  return (permission) => permission === undefined || allows(current, permission);
}
