/** Where every way of signing in ends: a password, a second factor or a stored account. */
import type { Credential } from '../../../generated/client';
import { ApiError } from '../../data/api-error';
import { adoptLogin, endLogin } from '../../data/logins';
import { noteFreshToken, storedTokenOf, type Session } from '../../data/session';
import { adoptLanguage } from '../../gate/language';
import { go } from '../../gate/navigation';
import { t } from '../../i18n';
import { toast } from '../../ui/toast';
import { handOver, type Outcome } from '../sso/hand-over';
import { gateway, signsInHere } from '../sso/platform';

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
