import { accounts, gateFeatures, GateLayout, purgeExpired, t, useSignal } from 'haven-console/gate';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { GatewayNotice } from './GatewayNotice';
import { LoginForm } from './LoginForm';
import { StoredAccounts } from './StoredAccounts';
import './sign-in.css';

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
      {gateFeatures.map(({ WayIn }, index) => WayIn && <WayIn key={index} />)}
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
