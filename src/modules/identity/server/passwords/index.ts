import {
  DEFAULT_ITERATIONS,
  forbidden,
  invalid,
  sortKey,
  withOperations,
  write,
  type Handler,
} from 'haven-console/server';
import { guessSlowly } from '../limits';
import { liveLink, spendLink } from '../links/tokens';
import { accessEvent } from '../session/events';
import { findAccount, ownAccount } from '../session/logins';
import { hashPassword, isRightPassword } from '../session/passwords';
import { replacePassword } from './replace';
import { resetAdmin } from './reset-admin';

const PASSWORD_LINKS = ['set-request', 'reset-request'] as const;

const resetPassword: Handler<'resetPassword'> = async (call) => {
  const { token, email, password } = call.body;
  const link = await liveLink(call.db, token, ...PASSWORD_LINKS);
  // The email is part of the derivation, so another one would set a password that nobody can type.
  if (sortKey(email.trim()) !== sortKey(link.email)) throw invalid({ msg: 'TOKEN_MISMATCH', param: 'email' });
  const passwordHash = await hashPassword(password);
  await write(call, async (work) => {
    await spendLink(work, token, ...PASSWORD_LINKS);
    const user = await findAccount(work.db, link.email);
    if (!user || user.isBlocked) throw forbidden('USER_BLOCKED');
    await replacePassword(work, user, { passwordHash, iterationCount: DEFAULT_ITERATIONS, active: true });
  });
};

const changePassword: Handler<'changePassword'> = async (call) => {
  const { oldPassword, newPassword, confirmPassword, iterationCount } = call.body;
  if (confirmPassword !== newPassword) throw invalid({ msg: 'CONFIRM_N_PASS', param: 'confirmPassword' });
  if (newPassword === oldPassword) throw invalid({ msg: 'NEW_C_PASS', param: 'newPassword' });
  const { id, email, passwordHash: known } = await ownAccount(call);
  const failure = accessEvent('login-failed', 'Password change refused: wrong password', id);
  const guess = { kind: 'password', subject: email, version: known, failure };
  // Not a 401, which would sign the person out for a typo.
  if (!(await guessSlowly(call, guess, () => isRightPassword(known, oldPassword))))
    throw invalid('WRONG_PASSWORD_OR_ITERATIONS');
  const passwordHash = await hashPassword(newPassword);
  await write(call, async (work) => {
    const user = await ownAccount(work);
    if (user.passwordHash !== known) throw invalid('WRONG_PASSWORD_OR_ITERATIONS');
    await replacePassword(work, user, { passwordHash, iterationCount });
  });
};

export const passwords = withOperations('passwords', {
  handlers: { resetPassword, changePassword },
  commands: { 'reset-admin': resetAdmin },
});
