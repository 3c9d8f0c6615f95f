import { sortKey } from '../../../contract/folding';
import { eraseFromOutbox, type ErasedAccount } from '../../adapters/outbox';
import type { App } from '../../core/app';
import { rulesFor } from '../../resource/rules';
import { serviceOf } from './couriers';
import { CHANNELS, jobOf, messageIn } from './queue';

declare module '../../core/bus' {
  interface Topics {
    /** Each server has an outbox of its own to clear. */
    accountErased: ErasedAccount;
  }
}

/** Whose a waiting message is, is sealed with its text, so no reference takes it along. */
export const erasure = rulesFor('user', {
  async beforeDelete({ work: { app, db, afterCommit }, row: { id: userId, email } }) {
    for (const { id, sealed } of await db.selectFrom('queuedMessage').select(['id', 'sealed']).execute()) {
      const message = messageIn(app, sealed);
      if (message.userId === userId || sortKey(message.to) === sortKey(email))
        await db.deleteFrom('queuedMessage').where('id', '=', id).execute();
    }
    const erasedAt = new Date().toISOString();
    afterCommit(() => app.bus.publish('accountErased', { userId, email, erasedAt }));
  },
});

export async function clearOutbox(app: App, account: ErasedAccount): Promise<void> {
  // A message that had left the queue may still be on its way into the folder.
  for (const channel of CHANNELS) if (!serviceOf(app, channel)) await app.jobs.wake(jobOf(channel));
  await eraseFromOutbox(app.settings.DATA_DIR, account);
}
