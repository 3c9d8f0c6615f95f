import type { ReactNode } from 'react';
import { toastError } from '../../data/errors';
import { signOutOf } from '../../data/logins';
import { isExpired, type Session } from '../../data/session';
import { t } from '../../i18n';
import { Glyph } from '../../ui/Glyph';
import { toast } from '../../ui/toast';
import { enterAfter } from './enter';
import { resumeSession } from './finish';

function pick(account: Session): void {
  if (!isExpired(account.token)) return void enterAfter(() => resumeSession({ ...account })).catch(toastError);
  signOutOf(account);
  toast('info', t('LOGIN.SESSION_EXPIRED'));
}

export function StoredAccounts({ accounts }: { accounts: Session[] }): ReactNode {
  return (
    <ul className="sign-in-choices">
      {accounts.map((account) => {
        const { firstName, lastName, email } = account.user;
        return (
          <li key={email}>
            <button type="button" className="choice" onClick={() => pick(account)}>
              <strong>
                {firstName} {lastName}
              </strong>
              <small>{email}</small>
            </button>
            <button
              type="button"
              className="icon-button"
              aria-label={t('LOGIN.REMOVE_ACCOUNT', { email })}
              onClick={() => signOutOf(account)}
            >
              <Glyph name="close" />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
