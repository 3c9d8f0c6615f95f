import { forgotPassword } from 'haven-console/client';
import { t } from 'haven-console/gate';
import type { ReactNode } from 'react';
import { AskForLink } from '../links/AskForLink';

export default function ForgotPasswordPage(): ReactNode {
  return <AskForLink title={t('PASSWORD.FORGOT_TITLE')} intro={t('PASSWORD.FORGOT_INTRO')} ask={forgotPassword} />;
}
