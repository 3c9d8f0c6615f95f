import { t, toastError } from 'haven-console/gate';
import { useEffect, type ReactNode } from 'react';
import { gateway } from '../../identity/web/gate';
import { checkPlatform, usePlatform } from './platform';

/** Checks the platform that a sign-in or sign-up is for, and says where the person stands. */
export function PlatformNotice(): ReactNode {
  const platform = usePlatform();
  const { redirect_uri } = gateway();
  useEffect(() => void checkPlatform().catch(toastError), [redirect_uri]);
  const { host } = platform ? new URL(platform.redirectUrl) : { host: '' };
  return platform && <p className="gate-notice">{t('SSO.CONTINUE_TO', { name: platform.name ?? host, host })}</p>;
}
