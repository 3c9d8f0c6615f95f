/** Where every way of signing in ends: a password, a second factor or a stored account. */
import type { Credential } from 'haven-console/client';
import {
  adoptLanguage,
  adoptLogin,
  ApiError,
  endLogin,
  go,
  noteFreshToken,
  storedTokenOf,
  t,
  toast,
  type Session,
} from 'haven-console/gate';
import { destination, gateway, signsInHere } from './gateway';

/** The parts of a sign-in's answer that are for another program, once, and are not stored. */
const FOR_DESTINATION = ['access_code', 'error', 'errorMessage', 'sso', 'redirect_uri'];

/** Also asked before a second factor, so that nobody types a code only to be turned away. */
export function demandAdmitted(roleId: number): void {
  if (!signsInHere(roleId)) throw new ApiError(403, [{ msg: 'USER_NOT_ALLOWED' }]);
}

export async function finishSignIn({ token, userData }: Credential): Promise<void> {
  if (!userData) return toast('error', t('TOASTER.LOGIN_FAIL'));
  noteFreshToken(token);
  const user = Object.fromEntries(
    Object.entries(userData).filter(([key]) => !FOR_DESTINATION.includes(key)),
  ) as typeof userData;
  const account = { token, user };
  try {
    demandAdmitted(user.role.id);
    await resumeSession(account, userData);
  } catch (refusal) {
    // The server has made a login that nobody will hold.
    if (storedTokenOf(account) !== token) await endLogin(token);
    throw refusal;
  }
}

/** Goes on with an account whose token has not expired: to the platform that asked, or else to the console. */
export async function resumeSession(account: Session, answered?: Session['user']): Promise<void> {
  // A language that cannot be loaded must not keep anyone out.
  await adoptLanguage(account).catch(() => undefined);
  if (gateway().redirect_uri && !account.user.mustEnrol) return destination()?.handOver(account, answered);
  if (gateway().redirect_uri) go('/', { replace: true });
  void adoptLogin(account);
}
