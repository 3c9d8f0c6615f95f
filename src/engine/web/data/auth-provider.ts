import type { AuthProvider } from 'react-admin';
import { allows } from '../../contract/permissions';
import { t } from '../i18n';
import { confirm } from '../ui/confirm';
import { mayLeave, sendWaiting } from '../ui/unsaved';
import { hrefOf } from './base-path';
import { catalog } from './catalog';
import { forgetKept, hasKept } from './kept-for-account';
import { api } from './product';
import { rights } from './rights';
import { endSession, session } from './session';

const ACTIONS: Record<string, string> = { list: 'read', show: 'read', edit: 'update', clone: 'create' };

/** Ends the login here at once, and on the server if it can be reached. */
export function signOut(): void {
  api.logout().catch(() => undefined);
  history.pushState(null, '', hrefOf('/'));
  endSession();
}

/** The person's own Log out. It erases what they have typed and not sent, so it asks first. */
export async function askAndSignOut(): Promise<void> {
  const id = session.get()?.user.id ?? 0;
  const question = { title: t('LOGINS.UNSENT_TITLE'), body: t('LOGINS.UNSENT_BODY'), danger: true };
  if (!(await (hasKept(id) ? confirm(question) : mayLeave()))) return;
  await sendWaiting();
  signOut();
  forgetKept(id);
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
