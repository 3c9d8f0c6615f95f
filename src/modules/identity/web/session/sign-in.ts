import { login, loginParams, type Credential } from 'haven-console/client';
import { ANONYMOUS, config, DEFAULT_ITERATIONS, derivePassword, hasStatus } from 'haven-console/gate';
import { startChallenge } from '../factors/challenge';
import { enterAfter } from './enter';
import { finishSignIn } from './finish';
import { gateway } from './gateway';

/** A password as it travels to this backend. */
export const travelling = (email: string, password: string, iterationCount?: number): string =>
  config.passwords === 'plain' ? password : derivePassword(email, password, iterationCount);

export async function iterationsOf(email: string): Promise<number> {
  if (config.passwords === 'plain') return DEFAULT_ITERATIONS;
  try {
    return (await loginParams({ email }, ANONYMOUS)).response.iterationCount;
  } catch (error) {
    if (hasStatus(error, 404)) return DEFAULT_ITERATIONS;
    throw error;
  }
}

export async function signIn(typed: { email: string; password: string }): Promise<void> {
  const email = typed.email.trim();
  const password = travelling(email, typed.password, await iterationsOf(email));
  await goOnWith((await login({ email, password }, gateway(), ANONYMOUS)).response);
}

/** Takes the answer to a first proof on: to the second factor, or in. */
export async function goOnWith(credential: Credential): Promise<void> {
  if (credential.challenged) startChallenge(credential);
  else await enterAfter(() => finishSignIn(credential));
}
