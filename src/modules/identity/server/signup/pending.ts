import type { Db } from 'haven-console/server';

/** The account came from a sign-up and has never been Active, so a stranger may have filled it in. */
export const isUnverifiedSignup = async (db: Db, userId: number): Promise<boolean> =>
  Boolean(await db.selectFrom('pendingSignup').select('id').where('userId', '=', userId).executeTakeFirst());
