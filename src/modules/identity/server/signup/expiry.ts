import { ANONYMOUS, daysFromNow, deleteMany, held, write, type App, type Work } from 'haven-console/server';

const KEPT_DAYS = 7;
const BATCH = 50;

/** With no rights, as for a sign-up that replaces another, so that invitations to the address stay. */
const SWEEPER = { ...ANONYMOUS, name: 'System' };

/** False once none is left. One that an administrator has blocked stays, and keeps its address from signing up. */
async function dropBatch(work: Work, before: string): Promise<boolean> {
  const due = work.db
    .selectFrom('pendingSignup')
    .innerJoin('user', 'user.id', 'pendingSignup.userId')
    .select('userId')
    .where('createdAt', '<', before)
    .where('isBlocked', '=', false)
    .limit(BATCH);
  const expired = await held(work.db, due).execute();
  const ids = expired.map(({ userId }) => userId);
  if (ids.length > 0) await deleteMany(work, 'user', ids);
  if (ids.length === BATCH) return true;
  await work.db.deleteFrom('signupTrace').where('createdAt', '<', before).execute();
  return false;
}

export async function expireSignups(app: App): Promise<void> {
  const before = daysFromNow(-KEPT_DAYS);
  while (await write({ app, actor: SWEEPER }, (work) => dropBatch(work, before)));
}
