import { queryValue, t } from 'haven-console/gate';
import type { ReactNode } from 'react';
import { destination, signsInHere } from './gateway';
import './notice.css';

/** Says where a sign-in or sign-up leads, and what to do after signing up. */
export function GatewayNotice(): ReactNode {
  const Notice = destination()?.Notice;
  return (
    <>
      {Notice && <Notice />}
      {queryValue('id') === 'fromSignup' && (
        <p className="gate-notice">
          {t('SIGNUP.CHECK_MAIL')}{' '}
          {t(signsInHere(Number(sessionStorage.getItem('signupRole'))) ? 'SIGNUP.THEN_SIGN_IN' : 'SIGNUP.THEN_MOBILE')}
        </p>
      )}
    </>
  );
}
