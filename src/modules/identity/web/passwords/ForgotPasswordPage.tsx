import type { ReactNode } from 'react';
import { forgotPassword } from '../../../generated/client';
import { t } from '../../i18n';
import { AskForLink } from '../links/AskForLink';

export default function ForgotPasswordPage(): ReactNode {
  return <AskForLink title={t('PASSWORD.FORGOT_TITLE')} intro={t('PASSWORD.FORGOT_INTRO')} ask={forgotPassword} />;
}
