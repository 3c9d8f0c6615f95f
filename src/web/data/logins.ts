import { logout, renewToken } from '../../generated/client';
import { endSession, session, startSession, type Session } from './session';
import { withToken } from './transport';

/** Ends a stored account's login here at once, and on the server if it can be reached. */
export function signOutOf(account: Session): void {
  logout(withToken(account.token)).catch(() => undefined);
  endSession(account);
}

/** Gets a fresh token, and with it the account's present name and picture. */
export async function renewSession(): Promise<void> {
  const before = session.get()?.token;
  const { token, userData } = (await renewToken()).response;
  if (userData && session.get()?.token === before) startSession({ token, user: userData });
}
