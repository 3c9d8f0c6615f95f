import type { AuthProvider } from 'react-admin';
import { catalog } from '../../contract/entities';
import { allows } from '../../contract/permissions';
import { logout } from '../../generated/client';
import { rights } from './rights';
import { endSession, session } from './session';

const ACTIONS: Record<string, string> = { list: 'read', show: 'read', edit: 'update' };

/** Ends the login here at once, and on the server if it can be reached. */
export function signOut(): void {
  logout().catch(() => undefined);
  history.pushState(null, '', '/');
  endSession();
}

/** Signing in happens before react-admin loads, and the transport applies the 401 rule. */
export const authProvider: AuthProvider = {
  login: async () => undefined,
  logout: async () => signOut(),
  checkError: async () => undefined,
  async checkAuth() {
    if (!session.get()) throw new Error('Not signed in.');
  },
  async getIdentity() {
    const { id = 0, firstName, lastName } = session.get()?.user ?? {};
    return { id, fullName: `${firstName} ${lastName}` };
  },
  getPermissions: async () => rights.get().permissions,
  canAccess: async ({ resource, action }) =>
    allows(rights.get(), `${catalog.entities[resource]?.module ?? resource}.${ACTIONS[action] ?? action}`),
};
