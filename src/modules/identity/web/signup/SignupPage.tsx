import { countryChoices, GateField, GateLayout, language, product, queryValue, t } from 'haven-console/gate';
import { useMemo, type ReactNode } from 'react';
import { BackToLogin, GateActions } from '../links/GateActions';
import { WithLink, type LiveLink } from '../links/WithLink';
import { NewPasswordFields } from '../passwords/NewPasswordFields';
import { GatewayNotice } from '../session/GatewayNotice';
import { useTakesSignUps } from '../session/gateway';
import { AvatarPicker } from './AvatarPicker';
import { GateSelect } from './GateSelect';
import { useSignup } from './use-signup';
import './signup.css';

function SignupForm({ invitation }: { invitation?: LiveLink }): ReactNode {
  const { bind, onSubmit, isSubmitting, avatar, setAvatar } = useSignup(invitation);
  // The names are in the language of the moment.
  const countries = useMemo(countryChoices, [language.get()]);
  const roles = Object.entries(product.roles)
    .flatMap(([name, { id, signsUp }]) => (signsUp ? { code: id, name: t(`SIGNUP.ROLE_${name.toUpperCase()}`) } : []))
    .reverse();
  return (
    <form noValidate onSubmit={onSubmit}>
      <div className="signup-pair">
        <GateField label={t('LOGIN.FIRST_NAME')} autoComplete="given-name" {...bind('firstName')} />
        <GateField label={t('LOGIN.LAST_NAME')} autoComplete="family-name" {...bind('lastName')} />
      </div>
      <GateField
        label={t('LOGIN.EMAIL')}
        inputMode="email"
        autoComplete="username"
        autoCapitalize="none"
        readOnly={Boolean(invitation?.email)}
        {...bind('email')}
      />
      <div className="signup-pair">
        <GateSelect label={t('SIGNUP.COUNTRY')} choices={countries} {...bind('country')} />
        <GateField label={t('SIGNUP.PHONE')} type="tel" autoComplete="tel" {...bind('phoneNumber')} />
      </div>
      {roles.length > 1 && (
        <GateSelect label={t('SIGNUP.ROLE')} choices={roles} disabled={Boolean(invitation)} {...bind('roleId')} />
      )}
      <NewPasswordFields label={t('LOGIN.PASSWORD')} bind={bind} />
      <AvatarPicker value={avatar} onChange={setAvatar} />
      <button className="gate-button" disabled={isSubmitting}>
        {t('SIGNUP.SUBMIT')}
      </button>
    </form>
  );
}

function Signup({ invitation }: { invitation?: LiveLink }): ReactNode {
  const isClosed = useTakesSignUps() === false;
  return (
    <GateLayout title={t('SIGNUP.TITLE')} intro={isClosed ? t('API.SIGNUP_NOT_ALLOWED') : undefined}>
      <GatewayNotice />
      {!isClosed && <SignupForm invitation={invitation} />}
      <GateActions>
        <BackToLogin label={t('SIGNUP.HAVE_ACCOUNT')} />
      </GateActions>
    </GateLayout>
  );
}

export default function SignupPage(): ReactNode {
  const token = queryValue('token');
  if (!token) return <Signup />;
  return (
    <WithLink token={token} types={['invitation']}>
      {(link) => <Signup invitation={link} />}
    </WithLink>
  );
}
