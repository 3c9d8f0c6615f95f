import { resendVerificationEmail, verifyEmail } from 'haven-console/client';
import { ANONYMOUS, GateField, GateLayout, queryValue, t, useGateForm } from 'haven-console/gate';
import { useState, type ReactNode } from 'react';
import { AskForLink } from '../links/AskForLink';
import { BackToLogin, GateActions } from '../links/GateActions';
import { WithLink, type LiveLink } from '../links/WithLink';
import { GateLink } from '../session/GateLink';
import { present } from '../session/checks';
import { gatewaySearch, signsInHere } from '../session/gateway';
import { iterationsOf, travelling } from '../session/sign-in';

function Verify({ token, email = '', iterationCount, spend }: LiveLink): ReactNode {
  const [roleId, setRoleId] = useState<number>();
  const form = useGateForm({ password: present('VALIDATION.REQ_PASSWORD') }, async (values) => {
    const password = travelling(email, values.password, iterationCount ?? (await iterationsOf(email)));
    setRoleId((await spend(verifyEmail({ token, password }, ANONYMOUS))).response.roleId);
  });
  if (roleId)
    return (
      <GateLayout
        title={t('API.EMAIL_VERIFIED')}
        intro={t(signsInHere(roleId) ? 'SIGNUP.NOW_SIGN_IN' : 'SIGNUP.NOW_MOBILE')}
      >
        <GateActions>
          <BackToLogin />
        </GateActions>
      </GateLayout>
    );
  return (
    <GateLayout title={t('SIGNUP.VERIFY_TITLE')} intro={t('SIGNUP.VERIFY_INTRO')}>
      <form noValidate onSubmit={form.onSubmit}>
        <GateField
          label={t('LOGIN.EMAIL')}
          name="email"
          autoComplete="username"
          readOnly
          value={email}
          onChange={() => undefined}
          onBlur={() => undefined}
        />
        <GateField
          label={t('LOGIN.PASSWORD')}
          type="password"
          autoComplete="current-password"
          {...form.bind('password')}
        />
        <button className="gate-button" disabled={!form.isValid || form.isSubmitting}>
          {t('SIGNUP.VERIFY')}
        </button>
        <GateLink to="/signup" search={gatewaySearch()}>
          {t('SIGNUP.START_AGAIN')}
        </GateLink>
      </form>
    </GateLayout>
  );
}

/** Without a token, it asks for the link to be sent again. */
export default function VerifyEmailPage(): ReactNode {
  const token = queryValue('token');
  if (!token)
    return (
      <AskForLink title={t('SIGNUP.VERIFY_TITLE')} intro={t('SIGNUP.RESEND_INTRO')} ask={resendVerificationEmail} />
    );
  return (
    <WithLink token={token} types={['verify-request']}>
      {(link) => <Verify {...link} />}
    </WithLink>
  );
}
