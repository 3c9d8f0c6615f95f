/** What administrators see of the queue: to whom and why not, never the text. */
import { PlainList, write, type Handler } from 'haven-console/server';
import { CHANNELS, jobOf, messageIn } from './queue';

const UNDELIVERED = new PlainList(
  { id: 'integer', channel: 'text', cause: 'text', attempts: 'integer', createdAt: 'dateTime', givenUpAt: 'dateTime' },
  'DESC',
);

export const undeliveredMessages: Handler<'undeliveredMessages'> = async ({ app, db, query }) => {
  const failed = db
    .selectFrom('queuedMessage')
    .select(['id', 'channel', 'sealed', 'attempts', 'createdAt', 'expiresAt', 'givenUpAt', 'lastError as cause'])
    .where('lastError', 'is not', null);
  const { rows, count } = await UNDELIVERED.read(query, failed, 'id');
  return {
    count,
    rows: rows.map(({ sealed, cause, ...row }) => {
      const { to, subject } = messageIn(app, sealed);
      return { ...row, to, subject, cause: cause ?? '' };
    }),
  };
};

export const retryMessages: Handler<'retryMessages'> = (call) =>
  write(call, async ({ app, db, afterCommit }) => {
    await db
      .updateTable('queuedMessage')
      .set({ dueAt: new Date().toISOString() })
      .where('lastError', 'is not', null)
      .where('givenUpAt', 'is', null)
      .execute();
    for (const channel of CHANNELS) afterCommit(() => void app.jobs.wake(jobOf(channel)));
  });

export const dismissMessages: Handler<'dismissMessages'> = (call) =>
  write(call, async ({ db }) => {
    await db.deleteFrom('queuedMessage').where('id', 'in', call.body.ids).where('givenUpAt', 'is not', null).execute();
  });
