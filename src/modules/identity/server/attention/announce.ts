import {
  ANONYMOUS,
  chunks,
  daysFromNow,
  insertAll,
  readerFor,
  SYSTEM,
  write,
  type App,
  type Reader,
} from 'haven-console/server';
import { notify } from '../notifications/notify';
import { profileRights } from '../profiles/rights';
import { actorOfAccount } from '../session/accounts';
import { concernsOf, type Concern } from './concern';

/** A case that comes back within this time, such as a receiver that fails now and then, is the same case. */
const REMEMBERED_DAYS = 1;

/** Accounts are passed over by their profile, since most of them may read none of this. */
async function* readersOf(app: App, concern: Concern): AsyncGenerator<Reader> {
  const { db } = app.store;
  const active = db.selectFrom('user').where('active', '=', true).where('isBlocked', '=', false);
  for (const group of await active.select(['roleId', 'profileId']).distinct().execute()) {
    if (!concern.isFor({ app, actor: { ...ANONYMOUS, ...(await profileRights({ app, db }, group)) } })) continue;
    const members = active
      .where('roleId', '=', group.roleId)
      .where('profileId', group.profileId === null ? 'is' : '=', group.profileId);
    for (const account of await members.selectAll().execute()) {
      const reader = readerFor(app, await actorOfAccount({ app, db }, account));
      if (concern.isFor(reader)) yield reader;
    }
  }
}

async function noticesAbout(
  app: App,
  concern: Concern,
  fresh: Set<string>,
): Promise<{ userId: number; count: number; link: string }[]> {
  const notices = [];
  for await (const reader of readersOf(app, concern)) {
    if ((await concern.cases(reader)).some((key) => fresh.has(key)))
      notices.push({ userId: reader.actor.userId as number, ...(await concern.look(reader)) });
  }
  return notices;
}

async function announce(app: App, concern: Concern): Promise<void> {
  const { kind } = concern;
  const current = new Set(await concern.cases(readerFor(app, SYSTEM)));
  const known = await app.store.db.selectFrom('noticedCase').selectAll().where('kind', '=', kind).execute();
  const fresh = new Set(current);
  for (const { key } of known) fresh.delete(key);
  const longAgo = daysFromNow(-REMEMBERED_DAYS);
  const back = known.filter(({ key, endedAt }) => endedAt && current.has(key));
  const ended = known.filter(({ key, endedAt }) => !endedAt && !current.has(key));
  const forgotten = known.filter(({ key, endedAt }) => endedAt && endedAt < longAgo && !current.has(key));
  if (fresh.size + back.length + ended.length + forgotten.length === 0) return;
  const notices = fresh.size > 0 ? await noticesAbout(app, concern, fresh) : [];

  await write({ app, actor: SYSTEM }, async (work) => {
    const { db } = work;
    const batchesOf = (rows: { id: number }[]): Iterable<number[]> => chunks(rows.map(({ id }) => id));
    for (const ids of batchesOf(back))
      await db.updateTable('noticedCase').set({ endedAt: null }).where('id', 'in', ids).execute();
    for (const ids of batchesOf(ended))
      await db
        .updateTable('noticedCase')
        .set({ endedAt: daysFromNow(0) })
        .where('id', 'in', ids)
        .execute();
    for (const ids of batchesOf(forgotten)) await db.deleteFrom('noticedCase').where('id', 'in', ids).execute();
    await insertAll(
      db,
      'noticedCase',
      [...fresh].map((key) => ({ kind, key })),
    );
    for (const { userId, count, link } of notices) {
      if (!(await db.selectFrom('user').select('id').where('id', '=', userId).executeTakeFirst())) continue;
      // The new count takes the place of one that has not been read.
      await db
        .deleteFrom('notification')
        .where('userId', '=', userId)
        .where('kind', '=', kind)
        .where('isRead', '=', false)
        .execute();
      await notify(work, userId, { kind, subject: String(count), link });
    }
  });
}

/** Tells everyone of the new cases that they can see. One concern's fault keeps no other from being announced. */
export async function announceConcerns(app: App): Promise<void> {
  const faults: unknown[] = [];
  for (const concern of concernsOf(app)) await announce(app, concern).catch((fault: unknown) => faults.push(fault));
  if (faults.length > 0) throw new AggregateError(faults, 'What needs attention could not be announced');
}
