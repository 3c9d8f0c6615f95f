import { forbidden, invalid, rulesFor, updateOne, withOperations, write, type Handler } from 'haven-console/server';
import { guessSlowly } from '../limits';
import { liveLink, spendLink } from '../links/tokens';
import { accessEvent } from '../session/events';
import { findAccount } from '../session/logins';
import { isRightPassword } from '../session/passwords';
import { expireSignups } from './expiry';
import { isUnverifiedSignup } from './pending';
import { signUp } from './sign-up';
import { dropTrace, isSignupPassword } from './trace';

/** The password is asked for too, or the owner of an address could open an account that a stranger made for it. */
const verifyEmail: Handler<'verifyEmail'> = async (call) => {
  const { token, password } = call.body;
  const { email } = await liveLink(call.db, token, 'verify-request');
  const user = await findAccount(call.db, email);
  if (!user || user.isBlocked) throw forbidden('USER_BLOCKED');
  const failure = accessEvent('login-failed', 'Verification refused: wrong password', user.id);
  // Counted apart from sign-ins, where the same password is a wrong guess until now.
  const guess = { kind: 'verification', subject: user.id, failure };
  // A caller that took its count from `login/params` may have been told a decoy.
  const isRight = async (): Promise<boolean> =>
    (await isRightPassword(user.passwordHash, password)) ||
    ((await isUnverifiedSignup(call.db, user.id)) && isSignupPassword(call, email, password));
  if (!(await guessSlowly(call, guess, isRight))) throw invalid({ msg: 'NOT_THE_SIGNUP_PASSWORD', param: 'password' });
  return write(call, async (work) => {
    await spendLink(work, token, 'verify-request');
    return updateOne(work, 'user', user.id, { active: true });
  });
};

/** Once an account has been Active it may hold data, so no later sign-up replaces it, even if it is Pending again. */
const onceActive = rulesFor('user', {
  async afterWrite({ work, previous, row }) {
    if (!row.active || previous?.active !== false) return;
    await work.db.deleteFrom('pendingSignup').where('userId', '=', row.id).execute();
    await dropTrace(work, row.email);
  },
  afterDelete: ({ work, row }) => dropTrace(work, row.email),
});

export const signup = withOperations('signup', {
  handlers: { signUp, verifyEmail },
  rules: [onceActive],
  jobs: [{ name: 'expired-signups', everySeconds: 3600, run: expireSignups }],
});
