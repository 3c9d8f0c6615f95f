import { sortKey } from '../../../contract/folding';
import { eraseFromOutbox, type ErasedAccount } from '../../adapters/outbox';
import type { App } from '../../core/app';
import type { Work } from '../../core/work';
import { serviceOf } from './couriers';
import { CHANNELS, jobOf, messageIn } from './queue';

declare module '../../core/bus' {
  interface Topics {
    /** Each server has an outbox of its own to clear. */
    accountErased: ErasedAccount;
  }
}

/** Takes an account's messages out of the queue and the outbox, and with `email` all others to that address. */
export async function eraseMessages({ app, db, afterCommit }: Work, userId: number, email?: string): Promise<void> {
  for (const { id, sealed } of await db.selectFrom('queuedMessage').select(['id', 'sealed']).execute()) {
    const message = messageIn(app, sealed);
    if (message.userId === userId || (email && sortKey(message.to) === sortKey(email)))
      await db.deleteFrom('queuedMessage').where('id', '=', id).execute();
  }
  const erasedAt = new Date().toISOString();
  afterCommit(() => app.bus.publish('accountErased', { userId, email, erasedAt }));
}

export async function clearOutbox(app: App, account: ErasedAccount): Promise<void> {
  // A message that had left the queue may still be on its way into the folder.
  for (const channel of CHANNELS) if (!serviceOf(app, channel)) await app.jobs.wake(jobOf(channel));
  await eraseFromOutbox(app.settings.DATA_DIR, account);
}
