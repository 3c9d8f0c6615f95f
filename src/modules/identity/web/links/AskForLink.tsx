import type { LoginParams } from 'haven-console/client';
import { ANONYMOUS, ApiError, GateField, GateLayout, t, toast, useGateForm } from 'haven-console/gate';
import type { ReactNode } from 'react';
import { email } from '../session/checks';
import { gateway } from '../session/gateway';
import { BackToLogin } from './GateActions';

interface AskForLinkProps {
  title: string;
  intro: string;
  ask(body: { email: string }, gateway: LoginParams, options: RequestInit): Promise<unknown>;
}

/** A refusal reads as success, since another backend's may say whether the account exists. An outage or a limit is shown. */
const isAboutAccount = (error: unknown): boolean =>
  error instanceof ApiError && error.status >= 400 && error.status < 429;

export function AskForLink({ title, intro, ask }: AskForLinkProps): ReactNode {
  const form = useGateForm({ email: email('VALIDATION.EMAIL_NVALID') }, async (values) => {
    await ask({ email: values.email.trim() }, gateway(), ANONYMOUS).catch((error: unknown) => {
      if (!isAboutAccount(error)) throw error;
    });
    form.clear();
    toast('success', t('API.PLEASE_CHECK_YOUR_EMAIL'));
  });
  return (
    <GateLayout title={title} intro={intro}>
      <form noValidate onSubmit={form.onSubmit}>
        <GateField
          label={t('LOGIN.EMAIL')}
          inputMode="email"
          autoComplete="username"
          autoCapitalize="none"
          {...form.bind('email')}
        />
        <button className="gate-button" disabled={!form.isValid || form.isSubmitting}>
          {t('ACTION.SUBMIT')}
        </button>
        <BackToLogin />
      </form>
    </GateLayout>
  );
}
