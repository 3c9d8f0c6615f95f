/** Where every way of signing in ends: a password, a second factor or a stored account. */
import type { Credential, LoginParams } from '../../../generated/client';
import { ApiError } from '../../data/api-error';
import { config } from '../../data/config';
import { startSession, type Session } from '../../data/session';
import { queryValue } from '../../gate/navigation';
import { t } from '../../i18n';
import { toast } from '../../ui/toast';

/** What the sign-in is for. Every screen on the way keeps these in its address. */
export const gateway = (): LoginParams => ({
  sso: queryValue('sso'),
  redirect_uri: queryValue('redirect_uri'),
  portal: queryValue('portal'),
  code_challenge: queryValue('code_challenge'),
});

/** Also asked before a second factor, so that nobody types a code only to be turned away. */
export function demandAdmitted(roleId: number): void {
  if (!config.signInRoles.includes(roleId)) throw new ApiError(403, [{ msg: 'USER_NOT_ALLOWED' }]);
}

export async function finishSignIn({ token, userData }: Credential): Promise<void> {
  if (!userData) return toast('error', t('TOASTER.LOGIN_FAIL'));
  demandAdmitted(userData.role.id);
  startSession({ token, user: userData });
}

/** A stored account was picked, and its token has not expired. */
export async function resumeSession(account: Session): Promise<void> {
  startSession(account);
}
