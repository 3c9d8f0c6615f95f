import type { ReactNode } from 'react';
import { GateField } from '../../gate/GateField';
import { GateLayout } from '../../gate/GateLayout';
import { useGateForm } from '../../gate/use-gate-form';
import { t } from '../../i18n';
import { email, present } from './checks';
import { GateLink } from './GateLink';
import { signIn } from './sign-in';

export function LoginPage(): ReactNode {
  const form = useGateForm(
    { email: email('VALIDATION.REQ_USERNAME'), password: present('VALIDATION.REQ_PASSWORD') },
    signIn,
  );
  return (
    <GateLayout title={t('LOGIN.TITLE')} intro={t('LOGIN.WELCOME')}>
      <form noValidate onSubmit={form.onSubmit}>
        <GateField
          label={t('LOGIN.EMAIL')}
          inputMode="email"
          autoComplete="username"
          autoCapitalize="none"
          {...form.bind('email')}
        />
        <GateField
          label={t('LOGIN.PASSWORD')}
          type="password"
          autoComplete="current-password"
          {...form.bind('password')}
        />
        <button className="gate-button" disabled={!form.isValid || form.isSubmitting}>
          {t('LOGIN.SUBMIT')}
        </button>
        <GateLink to="/signup" className="gate-button quiet">
          {t('LOGIN.CREATE_ACCOUNT')}
        </GateLink>
        <GateLink to="/forgot-password">{t('LOGIN.FORGOT_LINK')}</GateLink>
      </form>
    </GateLayout>
  );
}
