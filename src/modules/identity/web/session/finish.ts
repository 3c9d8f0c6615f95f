/** Where every way of signing in ends: a password, a second factor or a stored account. */
import type { Credential } from 'haven-console/client';
import { adoptLanguage, adoptLogin, ApiError, endLogin, go, noteFreshToken, storedTokenOf, t, toast, type Session } from 'haven-console/gate';
import { gateway, handOver, signsInHere, type Outcome } from '../../../sso/web/gate';

export { gateway };

/** Also asked before a second factor, so that nobody types a code only to be turned away. */
export function demandAdmitted(roleId: number): void {
  if (!signsInHere(roleId)) throw new ApiError(403, [{ msg: 'USER_NOT_ALLOWED' }]);
}

export async function finishSignIn({ token, userData }: Credential): Promise<void> {
  if (!userData) return toast('error', t('TOASTER.LOGIN_FAIL'));
  noteFreshToken(token);
  // These are for the platform, once, and are not stored.
  const { access_code, error, errorMessage, sso: _sso, redirect_uri: _address, ...user } = userData;
  const account = { token, user };
  try {
    demandAdmitted(user.role.id);
    await resumeSession(account, { access_code, error, errorMessage });
  } catch (refusal) {
    // The server has made a login that nobody will hold.
    if (storedTokenOf(account) !== token) await endLogin(token);
    throw refusal;
  }
}

/** Goes on with an account whose token has not expired: to the platform that asked, or else to the console. */
export async function resumeSession(account: Session, signedOn?: Outcome): Promise<void> {
  // A language that cannot be loaded must not keep anyone out.
  await adoptLanguage(account).catch(() => undefined);
  if (gateway().redirect_uri && !account.user.mustEnrol) return handOver(account, signedOn);
  if (gateway().redirect_uri) go('/', { replace: true });
  void adoptLogin(account);
}
