import { forbidden, isHidden, recordEvent, unauthenticated, type Handler } from 'haven-console/server';
import { openChallenge } from '../factors/challenge';
import { insteadOfPassword } from '../hooks';
import { guessSlowly } from '../limits';
import { isUnverifiedSignup } from '../signup/pending';
import { isSignupPassword } from '../signup/trace';
import { accessEvent } from './events';
import { demandActive, finishSignIn } from './finish';
import { publicIterations } from './iterations';
import { findAccount } from './logins';
import { isRightPassword } from './passwords';

export const loginParams: Handler<'loginParams'> = async (call) => ({
  iterationCount: await publicIterations(call, call.query.email),
});

/**
 * An unknown address costs the same hashes and the same write as a wrong password, and meets the same limits. Anybody
 * can choose the password of a sign-up, so it counts as a wrong guess, and is answered alike whether or not the sign-up
 * made an account.
 */
export const login: Handler<'login'> = async (call) => {
  const { email, password } = call.body;
  const found = await findAccount(call.db, email);
  const user = found && !isHidden(call, 'user', found.id) ? found : undefined;
  const owned = (await isUnverifiedSignup(call.db, user?.id ?? 0)) ? undefined : user;
  const failure = accessEvent('login-failed', 'Sign-in failed: wrong email or password', user?.id);
  const guess = { kind: 'password', subject: email, version: owned?.passwordHash, failure };
  let isFromSignup = false;
  const isRight = await guessSlowly(call, guess, async () => {
    const matches = await isRightPassword(user?.passwordHash, password);
    if (matches && owned) return true;
    isFromSignup = (await isSignupPassword(call, email, password)) || matches;
    if (isFromSignup) failure.description = 'Sign-in failed: the password is that of an unverified sign-up';
    return false;
  });
  if (isFromSignup) throw forbidden('USER_NOT_VERIFIED');
  if (!isRight || !owned) throw unauthenticated('INVALID_CREDENTIALS');
  if (owned.isBlocked || !owned.active)
    await recordEvent(call, accessEvent('login-failed', 'Sign-in failed: the account is not active', owned.id));
  demandActive(owned);
  const otherWay = await insteadOfPassword(call, owned);
  if (otherWay) {
    await recordEvent(
      call,
      accessEvent('login-failed', 'Sign-in failed: the account may not use a password', owned.id),
    );
    throw otherWay.refusal;
  }
  const gateway = { ...call.query };
  return (await openChallenge(call, owned, gateway)) ?? finishSignIn(call, owned, 'a password', gateway);
};
