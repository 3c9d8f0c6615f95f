import { queryValue, t, toastError } from 'haven-console/gate';
import { useEffect, type ReactNode } from 'react';
import { checkPlatform, gateway, signsInHere, usePlatform } from './platform';
import './notice.css';

/** Checks the platform that a sign-in or sign-up is for, and says where the person stands. */
export function GatewayNotice(): ReactNode {
  const platform = usePlatform();
  const { redirect_uri } = gateway();
  useEffect(() => void checkPlatform().catch(toastError), [redirect_uri]);
  const { host } = platform ? new URL(platform.redirectUrl) : { host: '' };
  return (
    <>
      {platform && <p className="gate-notice">{t('SSO.CONTINUE_TO', { name: platform.name ?? host, host })}</p>}
      {queryValue('id') === 'fromSignup' && (
        <p className="gate-notice">
          {t('SIGNUP.CHECK_MAIL')}{' '}
          {t(signsInHere(Number(sessionStorage.getItem('signupRole'))) ? 'SIGNUP.THEN_SIGN_IN' : 'SIGNUP.THEN_MOBILE')}
        </p>
      )}
    </>
  );
}
