import { currentPath, GateLayout, queryValue, t } from 'haven-console/gate';
import { useLayoutEffect, useState, type ComponentType, type ReactNode } from 'react';
import { METHOD, type Method } from '../../contract/factors';
import { GateLink } from '../session/GateLink';
import { OtpForm, RecoveryForm, SmsForm } from './CodeForms';
import { KeyChooser } from './KeyChooser';
import { currentChallenge, METHOD_PATHS, searchWith, type Challenge } from './challenge';
import { backToLogin } from './verify';

const FORMS: Record<Method, ComponentType<Challenge>> = {
  otp: OtpForm,
  sms: SmsForm,
  u2f: KeyChooser,
  recovery: RecoveryForm,
};

const METHODS = Object.keys(METHOD) as Method[];

function OtherMethods({ activeAuth }: Challenge): ReactNode {
  const others = METHODS.filter(
    (method) => (method === 'recovery' || activeAuth?.[method]) && String(METHOD[method]) !== queryValue('method'),
  );
  return (
    <ul className="sign-in-choices">
      {others.map((method) => (
        <li key={method}>
          <GateLink to={METHOD_PATHS[method]} search={searchWith()} className="choice">
            <strong>{t(`METHOD.${method}`)}</strong>
          </GateLink>
        </li>
      ))}
    </ul>
  );
}

/** The one screen of all four methods, and of the list of them. The address says which. */
export default function VerificationPage(): ReactNode {
  const [challenge] = useState(currentChallenge);
  useLayoutEffect(() => (challenge ? undefined : backToLogin()), [challenge]);
  if (!challenge) return null;
  const path = currentPath().toLowerCase().replace(/\/$/, '');
  const method = METHODS.find((one) => METHOD_PATHS[one].toLowerCase() === path);
  const Form = method ? FORMS[method] : OtherMethods;
  return (
    <GateLayout
      title={t(method ? `METHOD.${method}` : 'VERIFY.METHODS')}
      intro={t(`VERIFY.INTRO.${method ?? 'methods'}`)}
    >
      <Form {...challenge} />
      <div className="sign-in-foot">
        {method && (
          <GateLink to="/login-methods" search={searchWith(method)}>
            {t('VERIFY.OTHER_METHODS')}
          </GateLink>
        )}
        <GateLink to="/login" search={searchWith()}>
          {t('VERIFY.BACK')}
        </GateLink>
      </div>
    </GateLayout>
  );
}
