import { forbidden, invalid } from '../../core/failure';
import { withOperations, type Handler } from '../../core/feature';
import { write } from '../../core/work';
import { rulesFor } from '../../resource/rules';
import { updateOne } from '../../resource/typed';
import { guessSlowly } from '../limits';
import { liveLink, spendLink } from '../links/tokens';
import { accessEvent } from '../session/events';
import { findAccount } from '../session/logins';
import { isRightPassword } from '../session/passwords';
import { signUp } from './sign-up';

/** The password is asked for too, or the owner of an address could open an account that a stranger made for it. */
const verifyEmail: Handler<'verifyEmail'> = async (call) => {
  const { token, password } = call.body;
  const { email } = await liveLink(call.db, token, 'verify-request');
  const user = await findAccount(call.db, email);
  if (!user || user.isBlocked) throw forbidden('USER_BLOCKED');
  const failure = accessEvent('login-failed', 'Verification refused: wrong password', user.id);
  const guess = { kind: 'password', subject: email, failure };
  if (!(await guessSlowly(call, guess, () => isRightPassword(user.passwordHash, password))))
    throw invalid({ msg: 'NOT_THE_SIGNUP_PASSWORD', param: 'password' });
  return write(call, async (work) => {
    await spendLink(work, token, 'verify-request');
    return updateOne(work, 'user', user.id, { active: true });
  });
};

/** Once an account has been Active it may hold data, so no later sign-up replaces it, even if it is Pending again. */
const onceActive = rulesFor('user', {
  async afterWrite({ work, previous, row }) {
    if (row.active && previous?.active === false)
      await work.db.deleteFrom('pendingSignup').where('userId', '=', row.id).execute();
  },
});

export const signup = withOperations('signup', { handlers: { signUp, verifyEmail }, rules: [onceActive] });
