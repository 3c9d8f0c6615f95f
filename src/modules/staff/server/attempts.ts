/** A sign-in under way. The browser keeps it, sealed, so a stranger who starts many stores nothing here. */
import { forbidden, type App } from 'haven-console/server';
import type { Checks } from './provider';

export interface Attempt extends Checks {
  /** The login whose account it links. */
  loginId?: number;
}

const SEAL = 'staff-attempt';
const LIFETIME_MS = 15 * 60_000;

export const sealAttempt = ({ keys }: App, attempt: Attempt): string =>
  keys.seal(SEAL, JSON.stringify({ ...attempt, expires: Date.now() + LIFETIME_MS }));

export function openAttempt({ keys }: App, sealed: string): Attempt {
  try {
    const attempt = JSON.parse(keys.unseal(SEAL, sealed)) as Attempt & { expires: number };
    if (attempt.expires > Date.now()) return attempt;
  } catch {
    // It was not sealed here, which is refused as a stale one is.
  }
  throw forbidden('STAFF_ATTEMPT_EXPIRED');
}
