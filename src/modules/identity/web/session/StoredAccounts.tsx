import { ownPermissions } from 'haven-console/client';
import {
  endSession,
  forgetKept,
  Glyph,
  hasStatus,
  isExpired,
  signOutOf,
  t,
  toast,
  useAction,
  withToken,
  type Session,
} from 'haven-console/gate';
import type { ReactNode } from 'react';
import { enterAfter } from './enter';
import { resumeSession } from './finish';

/** It may have been ended from another device. Any other failure is for the next screen to explain. */
const hasEnded = async ({ token }: Session): Promise<boolean> =>
  isExpired(token) ||
  ownPermissions(withToken(token)).then(
    () => false,
    (error: unknown) => hasStatus(error, 401),
  );

function remove(account: Session): void {
  signOutOf(account);
  forgetKept(account.user.id);
}

interface StoredAccountsProps {
  accounts: Session[];
  /** The picked account must give its password again. */
  onEnded(email: string): void;
}

export function StoredAccounts({ accounts, onEnded }: StoredAccountsProps): ReactNode {
  const pick = useAction(async (account: Session) => {
    if (!(await hasEnded(account))) return enterAfter(() => resumeSession({ ...account }));
    endSession(account);
    onEnded(account.user.email);
    toast('info', t('LOGIN.SESSION_EXPIRED'));
  });
  return (
    <ul className="sign-in-choices">
      {accounts.map((account) => {
        const { firstName, lastName, email } = account.user;
        return (
          <li key={email}>
            <button type="button" className="choice" onClick={() => void pick.run(account)}>
              <strong>
                {firstName} {lastName}
              </strong>
              <small>{email}</small>
            </button>
            <button
              type="button"
              className="icon-button"
              aria-label={t('LOGIN.REMOVE_ACCOUNT', { email })}
              onClick={() => remove(account)}
            >
              <Glyph name="close" />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
