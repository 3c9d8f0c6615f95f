import type { App, Work } from 'haven-console/server';
import { serviceOf } from './couriers';
import { eraseFromOutbox, type ErasedAccount } from './outbox';
import { CHANNELS, jobOf, recipientKeyOf } from './queue';

declare module 'haven-console/server' {
  interface Topics {
    /** Each server has an outbox of its own to clear. */
    accountErased: ErasedAccount;
  }
}

/** Takes an account's messages out of the queue and the outbox, and with `email` all others to that address. */
export async function eraseMessages({ app, db, afterCommit }: Work, userId: number, email?: string): Promise<void> {
  await db.deleteFrom('queuedMessage').where('userId', '=', userId).execute();
  if (email) await db.deleteFrom('queuedMessage').where('recipientKey', '=', recipientKeyOf(app, email)).execute();
  const erasedAt = new Date().toISOString();
  afterCommit(() => app.bus.publish('accountErased', { userId, email, erasedAt }));
}

export async function clearOutbox(app: App, account: ErasedAccount): Promise<void> {
  // A message that had left the queue may still be on its way into the folder.
  for (const channel of CHANNELS) if (!serviceOf(app, channel)) await app.jobs.wake(jobOf(channel));
  await eraseFromOutbox(app.settings.DATA_DIR, account);
}
