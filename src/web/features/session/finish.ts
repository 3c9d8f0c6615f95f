/** Where every way of signing in ends: a password, a second factor or a stored account. */
import type { Credential } from '../../../generated/client';
import { ApiError } from '../../data/api-error';
import { startSession, type Session } from '../../data/session';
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
  demandAdmitted(userData.role.id);
  // These are for the platform, once, and are not stored.
  const { access_code, error, errorMessage, sso: _sso, redirect_uri: _address, ...user } = userData;
  await resumeSession({ token, user }, { access_code, error, errorMessage });
}

/** Goes on with an account whose token has not expired: to the platform that asked, or else to the console. */
export async function resumeSession(account: Session, signedOn?: Outcome): Promise<void> {
  if (gateway().redirect_uri && !account.user.mustEnrol) return handOver(account, signedOn);
  if (gateway().redirect_uri) go('/', { replace: true });
  startSession(account);
}
