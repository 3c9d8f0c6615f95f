import { sortKey } from '../../../contract/folding';
import { DEFAULT_ITERATIONS } from '../../../contract/password';
import type { App } from '../../core/app';
import { unauthenticated } from '../../core/failure';
import type { Handler } from '../../core/feature';
import { recordEvent } from '../../core/work';
import { openChallenge } from '../factors/challenge';
import { guessSlowly } from '../limits';
import { accessEvent } from './events';
import { demandActive, finishSignIn } from './finish';
import { findAccount } from './logins';
import { isRightPassword } from './passwords';

const UNUSUAL_COUNTS = [100, 200, 500, 1000, 2000, 5000];

/** The same for an address every time, and now and then unusual, so that no count proves an account. */
function decoyIterations(app: App, email: string): number {
  const dice = Buffer.from(app.keys.sign('iteration-decoy', sortKey(email.trim())), 'base64url').readUInt32BE();
  if (dice % 10 !== 0) return DEFAULT_ITERATIONS;
  return UNUSUAL_COUNTS[(dice >>> 8) % (UNUSUAL_COUNTS.length * 2)] ?? 50 + ((dice >>> 12) % 4951);
}

export const loginParams: Handler<'loginParams'> = async ({ app, db, query }) => {
  const decoy = decoyIterations(app, query.email);
  return { iterationCount: (await findAccount(db, query.email))?.iterationCount ?? decoy };
};

/** An unknown address costs the same hash and the same write as a wrong password, and meets the same limits. */
export const login: Handler<'login'> = async (call) => {
  const { email, password } = call.body;
  const user = await findAccount(call.db, email);
  const failure = accessEvent('login-failed', 'Sign-in failed: wrong email or password', user?.id);
  const isRight = await guessSlowly(call, { kind: 'password', subject: email, failure }, () =>
    isRightPassword(user?.passwordHash, password),
  );
  if (!isRight || !user) throw unauthenticated('INVALID_CREDENTIALS');
  if (user.isBlocked || !user.active)
    await recordEvent(call, accessEvent('login-failed', 'Sign-in failed: the account is not active', user.id));
  demandActive(user);
  const gateway = { ...call.query };
  return (await openChallenge(call, user, gateway)) ?? finishSignIn(call, user, 'a password', gateway);
};
