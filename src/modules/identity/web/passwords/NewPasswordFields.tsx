import type { ReactNode } from 'react';
import { GateField } from '../../gate/GateField';
import type { Bound } from '../../gate/use-gate-form';
import { t } from '../../i18n';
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
