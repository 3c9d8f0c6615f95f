import { checkSetupLink, createFirstAdministrator } from 'haven-console/client';
import {
  ANONYMOUS,
  GateField,
  GateLayout,
  go,
  hasStatus,
  Loader,
  queryValue,
  t,
  toast,
  useGateForm,
} from 'haven-console/gate';
import { useEffect, useState, type ReactNode } from 'react';
import { BackToLogin, GateActions } from '../links/GateActions';
import { confirmation, email, newPassword, passwordHelp, present } from '../session/checks';
import { travelling } from '../session/sign-in';

const CHECKS = {
  firstName: present('VALIDATION.REQ_FNAME'),
  lastName: present('VALIDATION.REQ_LNAME'),
  email: email('VALIDATION.REQ_EMAIL'),
  password: newPassword,
  confirmPassword: confirmation,
};

function SetupForm({ token, onRefused }: { token: string; onRefused(error: unknown): void }): ReactNode {
  const form = useGateForm(CHECKS, async (values) => {
    const person = { firstName: values.firstName.trim(), lastName: values.lastName.trim(), email: values.email };
    await createFirstAdministrator(
      { ...person, token, password: travelling(values.email, values.password) },
      ANONYMOUS,
    ).catch((error: unknown) => {
      onRefused(error);
      throw error;
    });
    toast('success', t('SETUP.DONE'));
    go('/login', { replace: true });
  });
  return (
    <GateLayout title={t('SETUP.TITLE')} intro={t('SETUP.INTRO')}>
      <form noValidate onSubmit={form.onSubmit}>
        <GateField label={t('LOGIN.FIRST_NAME')} autoComplete="given-name" {...form.bind('firstName')} />
        <GateField label={t('LOGIN.LAST_NAME')} autoComplete="family-name" {...form.bind('lastName')} />
        <GateField label={t('LOGIN.EMAIL')} inputMode="email" autoComplete="username" {...form.bind('email')} />
        <GateField
          label={t('LOGIN.PASSWORD')}
          type="password"
          autoComplete="new-password"
          help={passwordHelp()}
          {...form.bind('password')}
        />
        <GateField
          label={t('LOGIN.CONFIRM_PASSWORD')}
          type="password"
          autoComplete="new-password"
          {...form.bind('confirmPassword')}
        />
        <button className="gate-button" disabled={!form.isValid || form.isSubmitting}>
          {t('SETUP.SUBMIT')}
        </button>
      </form>
    </GateLayout>
  );
}

/** If the link cannot be checked for now, the form is shown, and sending it says why. */
export default function SetupPage(): ReactNode {
  const token = queryValue('token') ?? '';
  const [isOpen, setOpen] = useState<boolean>();
  const judge = (error?: unknown): void => setOpen(!hasStatus(error, 403));
  useEffect(() => void checkSetupLink({ token }, ANONYMOUS).then(() => judge(), judge), [token]);
  if (isOpen === undefined) return <Loader />;
  if (isOpen) return <SetupForm token={token} onRefused={judge} />;
  return (
    <GateLayout title={t('API.LINK_EXPIRED')} intro={t('SETUP.CLOSED')}>
      <GateActions>
        <BackToLogin />
      </GateActions>
    </GateLayout>
  );
}
