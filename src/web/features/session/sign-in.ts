import { DEFAULT_ITERATIONS, derivePassword } from '../../../contract/password';
import { login, loginParams, type Credential } from '../../../generated/client';
import { ApiError, hasStatus } from '../../data/api-error';
import { config } from '../../data/config';
import { startSession } from '../../data/session';
import { ANONYMOUS } from '../../data/transport';
import { t } from '../../i18n';
import { toast } from '../../ui/toast';

/** A password as it travels to this backend. */
export const travelling = (email: string, password: string, iterationCount?: number): string =>
  config.passwords === 'plain' ? password : derivePassword(email, password, iterationCount);

async function iterationsOf(email: string): Promise<number> {
  if (config.passwords === 'plain') return DEFAULT_ITERATIONS;
  try {
    return (await loginParams({ email }, ANONYMOUS)).response.iterationCount;
  } catch (error) {
    if (hasStatus(error, 404)) return DEFAULT_ITERATIONS;
    throw error;
  }
}

function admit({ token, userData }: Credential): void {
  if (!userData) return toast('error', t('TOASTER.LOGIN_FAIL'));
  if (!config.signInRoles.includes(userData.role.id)) throw new ApiError(403, [{ msg: 'USER_NOT_ALLOWED' }]);
  startSession({ token, user: userData });
}

export async function signIn(typed: { email: string; password: string }): Promise<void> {
  const email = typed.email.trim();
  const password = travelling(email, typed.password, await iterationsOf(email));
  admit((await login({ email, password }, ANONYMOUS)).response);
}
