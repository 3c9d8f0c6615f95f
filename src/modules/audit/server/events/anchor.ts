/** Where a pruned chain begins. It is signed, so that nobody without the key can cut off the oldest events. */
import type { Reader, Work } from 'haven-console/server';
import type { Checkpoint } from './checkpoints';

const PURPOSE = 'event-anchor';

const claimOf = ({ id, hash }: Checkpoint): string => `${id}:${hash}`;

/** One that this installation did not sign counts as none, and the missing events then show as removed. */
export async function chainAnchor({ app, db }: Pick<Reader, 'app' | 'db'>): Promise<Checkpoint> {
  const stored = await db.selectFrom('eventAnchor').selectAll().orderBy('id', 'desc').limit(1).executeTakeFirst();
  const anchor = stored && { id: stored.eventId, hash: stored.hash };
  return anchor && app.keys.verify(PURPOSE, claimOf(anchor), stored.signature) ? anchor : { id: 0, hash: '' };
}

export async function moveAnchor({ app, db }: Work, to: Checkpoint): Promise<void> {
  await db.deleteFrom('eventAnchor').execute();
  const signature = app.keys.sign(PURPOSE, claimOf(to));
  await db.insertInto('eventAnchor').values({ eventId: to.id, hash: to.hash, signature }).execute();
}
