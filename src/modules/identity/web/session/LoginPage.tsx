import { useLayoutEffect, useState, type ReactNode } from 'react';
import { accounts, purgeExpired } from '../../data/session';
import { GateLayout } from '../../gate/GateLayout';
import { t } from '../../i18n';
import { useSignal } from '../../ui/signal';
import { GatewayNotice } from '../sso/GatewayNotice';
import { LoginForm } from './LoginForm';
import './sign-in.css';
import { StoredAccounts } from './StoredAccounts';

export function LoginPage(): ReactNode {
  const stored = useSignal(accounts);
  // The address that the password form opens with, while it stands in for the list.
  const [asked, setAsked] = useState<string>();
  const isAdding = asked !== undefined;
  useLayoutEffect(purgeExpired, []);
  const isChoosing = stored.length > 0 && !isAdding;
  return (
    <GateLayout title={t('LOGIN.TITLE')} intro={t(isChoosing ? 'LOGIN.CHOOSE_ACCOUNT' : 'LOGIN.WELCOME')}>
      <GatewayNotice />
      {isChoosing ? <StoredAccounts accounts={stored} onEnded={setAsked} /> : <LoginForm key={asked} known={asked} />}
      <div className="sign-in-foot">
        {stored.length === 0 ? (
          <small className="muted">{t('LOGIN.NO_ONE')}</small>
        ) : (
          <button type="button" className="gate-button quiet" onClick={() => setAsked(isAdding ? undefined : '')}>
            {t(isAdding ? 'LOGIN.STORED_ACCOUNTS' : 'LOGIN.ADD_ACCOUNT')}
          </button>
        )}
      </div>
    </GateLayout>
  );
}
