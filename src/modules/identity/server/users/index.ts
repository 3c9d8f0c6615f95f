import { conflict, findRow, withOperations, write, type Call, type Stored, type Work } from 'haven-console/server';
import { resetFactors } from '../factors';
import { limitTrigger } from '../limits';
import { sendVerification } from '../links';
import { accessEvent } from '../session/events';
import { endLogins } from '../session/logins';
import { credentials } from './credentials';
import { erasure } from './erasure';
import { lastAdministrator } from './last-administrator';
import { phones } from './phones';
import { presentation } from './presentation';
import { demandStanding, rights } from './rights';

/** A handler that acts on the account in its path, if the caller reaches it and holds no less. */
const onAccount =
  (act: (work: Work, account: Stored<'user'>) => Promise<void>) =>
  (call: Call<{ id: number }, unknown>): Promise<void> =>
    write(call, async (work) => {
      const account = (await findRow(work, work.app.entity('user'), call.params.id)) as unknown as Stored<'user'>;
      await demandStanding(work, account);
      await act(work, account);
    });

export const users = withOperations('users', {
  handlers: {
    resendUserLink: onAccount(async (work, account) => {
      if (account.isBlocked) throw conflict('USER_IS_BLOCKED');
      if (account.active && account.passwordHash) throw conflict('USER_ALREADY_ACTIVE');
      await limitTrigger(work, 'resend', account.id);
      await sendVerification(work, account);
    }),

    endUserLogins: onAccount(async (work, { id }) => {
      await endLogins(work, id);
      work.record(accessEvent('logout', `Ended the logins of user #${id}`, id));
    }),

    resetUserFactors: onAccount(async (work, { id }) => {
      // One's own are switched off in the personal settings, which ask for the password.
      if (id === work.actor.userId) throw conflict('NOT_ON_OWN_ACCOUNT');
      await resetFactors(work, id);
    }),
  },
  rules: [rights, credentials, phones, lastAdministrator, erasure, presentation],
});
