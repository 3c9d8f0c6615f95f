import { changePassword } from 'haven-console/client';
import { hasStatus, session, signOut, t, toast, useGateForm, type Check, type GateForm } from 'haven-console/web';
import { confirmation, newPassword } from '../session/checks';
import { travelling } from '../session/sign-in';

type Name = 'oldPassword' | 'oldCount' | 'password' | 'confirmPassword' | 'count';

const SIGN_OUT_AFTER_MS = 2000;

const required =
  (check: Check<Name> = () => undefined): Check<Name> =>
  (value, values) =>
    value ? check(value, values) : 'VALIDATION.REQUIRED';

const iterations = (message: string): Check<Name> =>
  required((value) => (/^\d+$/.test(value) && Number(value) >= 50 && Number(value) <= 5000 ? undefined : message));

const CHECKS: Record<Name, Check<Name>> = {
  // No policy here: a password from before the present policy must still be able to change.
  oldPassword: required((value) => (value.trim() ? undefined : 'VALIDATION.INVALID_PASSWORD_FORMAT')),
  oldCount: iterations('VALIDATION.INVALID_OLD_ITERATIONS'),
  password: required((value, values) =>
    value === values.oldPassword ? 'VALIDATION.NEW_C_PASS' : newPassword(value, values),
  ),
  confirmPassword: required(confirmation),
  count: iterations('VALIDATION.INVALID_ITERATIONS'),
};

export function useChangePassword(currentCount: number, onDone: () => void): GateForm<Name> {
  const { id, email = '' } = session.get()?.user ?? {};
  const submit = async (values: Record<Name, string>): Promise<void> => {
    const iterationCount = Number(values.count);
    const derived = travelling(email, values.password, iterationCount);
    const oldPassword = travelling(email, values.oldPassword, Number(values.oldCount));
    try {
      await changePassword({ oldPassword, newPassword: derived, confirmPassword: derived, iterationCount });
    } catch (error) {
      if (!hasStatus(error, 0)) throw error;
      return toast('error', t('TOASTER.SOFTWARE_C_FAIL'));
    }
    toast('success', t('API.PASSWORD_CHANGED'));
    onDone();
    setTimeout(() => session.get()?.user.id === id && signOut(), SIGN_OUT_AFTER_MS);
  };
  return useGateForm(CHECKS, submit, { oldCount: String(currentCount), count: String(currentCount) });
}
