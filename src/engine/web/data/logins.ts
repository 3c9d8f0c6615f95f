import { api } from './product';
import { endSession, noteFreshToken, session, startSession, storedTokenOf, type Session } from './session';
import { withToken } from './transport';

/** Ends a login on the server, if that can be reached. */
export const endLogin = (token: string): Promise<unknown> => api.logout(withToken(token)).catch(() => undefined);

/** Ends a stored account's login here at once, and on the server if it can be reached. */
export function signOutOf(account: Session): void {
  void endLogin(account.token);
  endSession(account);
}

/** Makes the account the current one. An earlier login of it ends, since nothing here could end it later. */
export async function adoptLogin(account: Session): Promise<void> {
  const earlier = storedTokenOf(account);
  const ending = earlier && earlier !== account.token && endLogin(earlier);
  startSession(account);
  await ending;
}

/** Gets a fresh token, and with it the account's present name and picture. */
export async function renewSession(): Promise<void> {
  const before = session.get()?.token;
  const { token, userData } = (await api.renewToken()).response;
  noteFreshToken(token);
  if (userData && session.get()?.token === before) startSession({ token, user: userData });
}
