import type { Credential } from 'haven-console/client';
import { ApiError, go, hasMessage, t, toast, toastError } from 'haven-console/gate';
import type { Method } from '../../contract/factors';
import { enterAfter } from '../session/enter';
import { finishSignIn } from '../session/finish';
import { dropChallenge, searchWith } from './challenge';

/** For a refusal that the console has no words of its own for. */
const REFUSALS: Record<Method, string> = {
  otp: 'TOASTER.2FA_VERIFY_FAIL',
  sms: 'TOASTER.INVALID_OTP',
  u2f: 'TOASTER.INVALID_SECURITY_KEY',
  recovery: 'TOASTER.RECOVERY_CODE_VERIFY_FAIL',
};

export function backToLogin(): void {
  dropChallenge();
  go(`/login${searchWith()}`, { replace: true });
}

export function explain(method: Method, error: unknown): void {
  const refusal = error instanceof ApiError ? error : undefined;
  if (refusal?.status === 401 && !hasMessage(`API.${refusal.message}`)) return toast('error', t(REFUSALS[method]));
  toastError(error);
  if (refusal?.message === 'CHALLENGE_EXPIRED') backToLogin();
}

/** Sends one answer to the challenge, and signs in or says why not. It never rejects. */
export async function verify(method: Method, answer: () => Promise<{ response: Credential }>): Promise<void> {
  try {
    const { response } = await answer();
    await enterAfter(() => finishSignIn(response));
    dropChallenge();
  } catch (error) {
    explain(method, error);
  }
}
