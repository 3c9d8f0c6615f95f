import { resetPassword } from 'haven-console/client';
import {
  ANONYMOUS,
  GateField,
  GateLayout,
  preferredMode,
  queryValue,
  showMode,
  t,
  toast,
  useGateForm,
} from 'haven-console/gate';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { BackToLogin, GateActions } from '../links/GateActions';
import { WithLink, type LiveLink } from '../links/WithLink';
import { confirmation, email, newPassword } from '../session/checks';
import { travelling } from '../session/sign-in';
import { NewPasswordFields } from './NewPasswordFields';

const CHECKS: Parameters<typeof useGateForm<'email' | 'password' | 'confirmPassword'>>[0] = {
  email: email('VALIDATION.REQ_EMAIL'),
  password: newPassword,
  confirmPassword: (value, values) => confirmation(value, values) && 'TOASTER.SET_PASSWORD_DATA',
};

function SetPassword({ token, email: known, spend }: LiveLink): ReactNode {
  const [isDone, setDone] = useState(false);
  const form = useGateForm(
    CHECKS,
    async (values) => {
      const password = travelling(values.email, values.password);
      await spend(resetPassword({ token, email: values.email.trim(), password }, ANONYMOUS));
      toast('success', t('API.PASSWORD_CHANGED'));
      setDone(true);
    },
    { email: known },
  );
  return (
    <GateLayout fixedTheme title={t('PASSWORD.SET_TITLE')} intro={isDone ? t('PASSWORD.SET_DONE') : undefined}>
      {isDone ? (
        <GateActions>
          <BackToLogin />
        </GateActions>
      ) : (
        <form noValidate onSubmit={form.onSubmit}>
          <GateField
            label={t('LOGIN.EMAIL')}
            autoComplete="username"
            readOnly={Boolean(known)}
            {...form.bind('email')}
          />
          <NewPasswordFields label={t('PASSWORD.NEW')} bind={form.bind} />
          <button className="gate-button" disabled={!form.isValid || form.isSubmitting}>
            {t('ACTION.SUBMIT')}
          </button>
          <BackToLogin />
        </form>
      )}
    </GateLayout>
  );
}

export default function SetPasswordPage(): ReactNode {
  useLayoutEffect(() => {
    showMode('light');
    return () => showMode(preferredMode());
  }, []);
  return (
    <WithLink token={queryValue('token') ?? ''} types={['set-request', 'reset-request']}>
      {(link) => <SetPassword {...link} />}
    </WithLink>
  );
}
