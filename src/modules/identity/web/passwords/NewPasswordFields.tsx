import { GateField, t, type Bound } from 'haven-console/gate';
import type { ReactNode } from 'react';
import { passwordHelp } from '../session/checks';

interface NewPasswordFieldsProps {
  label: string;
  bind(name: 'password' | 'confirmPassword'): Bound;
  /** Keeps the confirmation read-only until there is something to confirm. */
  inOrder?: boolean;
}

export function NewPasswordFields({ label, bind, inOrder }: NewPasswordFieldsProps): ReactNode {
  const isEarly = inOrder && !bind('password').value;
  const secret = { type: 'password', autoComplete: 'new-password' };
  return (
    <>
      <GateField label={label} help={passwordHelp()} {...secret} {...bind('password')} />
      <GateField
        label={t('LOGIN.CONFIRM_PASSWORD')}
        readOnly={isEarly}
        help={isEarly ? t('PASSWORD.NEW_FIRST') : undefined}
        {...secret}
        {...bind('confirmPassword')}
      />
    </>
  );
}
