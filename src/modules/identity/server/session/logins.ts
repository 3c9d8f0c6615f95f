import {
  guardIn,
  held,
  sortKey,
  SYSTEM,
  unauthenticated,
  write,
  type App,
  type Db,
  type Reader,
  type Stored,
  type Work,
} from 'haven-console/server';
import { holdAccount } from './hold';

declare module 'haven-console/server' {
  interface Topics {
    /** These logins are gone. `loginIds` is left out when it is all of the account's, but for `exceptLoginId`. */
    loginsEnded: { userId: number; loginIds?: number[]; exceptLoginId?: number };
  }
}

/** Addresses that look alike count as one, but an older database may hold several. Then the exact one is meant. */
export async function findAccount(db: Db, typed: string): Promise<Stored<'user'> | undefined> {
  const email = typed.trim();
  // The guard of the unique field, so that a write which finds no account meets none later.
  await guardIn(db, 'user.email', sortKey(email));
  const accounts = db.selectFrom('user').selectAll().where('email__key', '=', sortKey(email));
  const alike = await held(db, accounts.orderBy('id')).execute();
  return alike.find((user) => user.email.toLowerCase() === email.toLowerCase()) ?? alike[0];
}

export async function ownAccount({ db, actor }: Reader): Promise<Stored<'user'>> {
  const user = await held(db, db.selectFrom('user').selectAll().where('id', '=', actor.userId)).executeTakeFirst();
  if (!user) throw unauthenticated();
  return user;
}

/** A token lasts for the idle limit, and never beyond the absolute one. */
export function expiryOf({ settings }: App, createdAt: string): string {
  const idle = Date.now() + settings.LOGIN_IDLE_MINUTES * 60_000;
  return new Date(Math.min(idle, Date.parse(createdAt) + settings.LOGIN_MAX_HOURS * 3_600_000)).toISOString();
}

/** Ends an account's logins, and its sign-ins that are waiting for a second factor. */
export async function endLogins(
  { app, db, afterCommit }: Work,
  userId: number,
  exceptLoginId?: number | null,
): Promise<void> {
  await holdAccount(db, userId);
  await db
    .deleteFrom('login')
    .where('userId', '=', userId)
    .where('id', '!=', exceptLoginId ?? 0)
    .execute();
  await db.deleteFrom('pendingProof').where('userId', '=', userId).execute();
  afterCommit(() => app.bus.publish('loginsEnded', { userId, exceptLoginId: exceptLoginId ?? undefined }));
}

/** False if the account has no such login. */
export async function endLogin({ app, db, afterCommit }: Work, userId: number, loginId: number): Promise<boolean> {
  const ended = await db
    .deleteFrom('login')
    .where('userId', '=', userId)
    .where('id', '=', loginId)
    .returning('id')
    .execute();
  if (ended.length > 0) afterCommit(() => app.bus.publish('loginsEnded', { userId, loginIds: [loginId] }));
  return ended.length > 0;
}

export const sweepLogins = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async (work) => {
    const now = new Date().toISOString();
    const expired = await work.db.selectFrom('login').select(['id', 'userId']).where('expiresAt', '<', now).execute();
    for (const { id, userId } of expired) await endLogin(work, userId, id);
    await work.db.deleteFrom('pendingProof').where('expiresAt', '<', now).execute();
  });
