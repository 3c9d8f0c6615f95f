import { GateField, hasStatus, t, useGateForm } from 'haven-console/gate';
import { useState, type ReactNode } from 'react';
import { GateLink } from './GateLink';
import { email, present } from './checks';
import { gateway, useTakesSignUps } from './gateway';
import { signIn } from './sign-in';

const CHECKS = { email: email('VALIDATION.REQ_USERNAME'), password: present('VALIDATION.REQ_PASSWORD') };

export function LoginForm({ known }: { known?: string }): ReactNode {
  const maySignUp = useTakesSignUps() ?? !gateway().redirect_uri;
  const [isUnverified, setUnverified] = useState(false);
  const form = useGateForm(
    CHECKS,
    (typed) =>
      signIn(typed).catch((error: unknown) => {
        setUnverified(hasStatus(error, 403) && error.message === 'USER_NOT_VERIFIED');
        throw error;
      }),
    { email: known },
  );
  return (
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
        autoFocus={Boolean(known)}
        {...form.bind('password')}
      />
      <button className="gate-button" disabled={!form.isValid || form.isSubmitting}>
        {t('LOGIN.SUBMIT')}
      </button>
      {maySignUp && (
        <GateLink to="/signup" className="gate-button quiet">
          {t('LOGIN.CREATE_ACCOUNT')}
        </GateLink>
      )}
      <div className="sign-in-links">
        <GateLink to="/forgot-password">{t('LOGIN.FORGOT_LINK')}</GateLink>
        {isUnverified && <GateLink to="/verify-email">{t('LOGIN.RESEND_LINK')}</GateLink>}
      </div>
    </form>
  );
}
