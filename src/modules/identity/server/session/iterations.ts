import { DEFAULT_ITERATIONS, sortKey, type App, type Reader } from 'haven-console/server';
import { isUnverifiedSignup } from '../signup/pending';
import { findAccount } from './logins';

const UNUSUAL_COUNTS = [100, 200, 500, 1000, 2000, 5000];

/** The same for an address every time, and now and then unusual, so that no count proves an account. */
function decoyIterations(app: App, email: string): number {
  const dice = Buffer.from(app.keys.sign('iteration-decoy', sortKey(email.trim())), 'base64url').readUInt32BE();
  if (dice % 10 !== 0) return DEFAULT_ITERATIONS;
  return UNUSUAL_COUNTS[(dice >>> 8) % (UNUSUAL_COUNTS.length * 2)] ?? 50 + ((dice >>> 12) % 4951);
}

/** The count that anyone is told. A sign-up must not change it, or the change would show that the address was free. */
export async function publicIterations({ app, db }: Reader, email: string): Promise<number> {
  const decoy = decoyIterations(app, email);
  const account = await findAccount(db, email);
  return (await isUnverifiedSignup(db, account?.id ?? 0)) ? decoy : (account?.iterationCount ?? decoy);
}
