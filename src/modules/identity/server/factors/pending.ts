/** Short-lived secrets that wait for their answer. A slot holds one, so a new code replaces the last. */
import type { Reader, Work } from 'haven-console/server';
import { holdAccount } from '../session/hold';

export interface Slot {
  userId: number;
  name: string;
}

export const PENDING_MINUTES = 10;

const SEAL = 'pending-proof';

export async function forget({ db }: Work, { userId, name }: Slot): Promise<void> {
  await db.deleteFrom('pendingProof').where('userId', '=', userId).where('slot', '=', name).execute();
}

/** Returns when it expires. */
export async function keep(work: Work, slot: Slot, value: string): Promise<Date> {
  const expiresAt = new Date(Date.now() + PENDING_MINUTES * 60_000);
  const sealed = work.app.keys.seal(SEAL, value);
  await holdAccount(work.db, slot.userId);
  await forget(work, slot);
  await work.db
    .insertInto('pendingProof')
    .values({ userId: slot.userId, slot: slot.name, sealed, expiresAt: expiresAt.toISOString() })
    .execute();
  return expiresAt;
}

export async function recall({ app, db }: Reader, { userId, name }: Slot): Promise<string | undefined> {
  await holdAccount(db, userId);
  const found = await db
    .selectFrom('pendingProof')
    .select('sealed')
    .where('userId', '=', userId)
    .where('slot', '=', name)
    .where('expiresAt', '>', new Date().toISOString())
    .executeTakeFirst();
  return found && app.keys.unseal(SEAL, found.sealed);
}

export async function take(work: Work, slot: Slot): Promise<string | undefined> {
  const value = await recall(work, slot);
  await forget(work, slot);
  return value;
}
