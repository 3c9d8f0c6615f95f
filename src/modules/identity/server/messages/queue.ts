import { chunks, daysFromNow, type App, type Language, type Stored, type Work } from 'haven-console/server';
import type { Message } from './courier';
import { render, type Letter } from './letter';

export type Channel = Stored<'queuedMessage'>['channel'];

export const CHANNELS: Channel[] = ['mail', 'sms'];

const SEAL = 'queued-message';

/** Long enough for a relay that breaks on a Friday to be mended. */
const MAX_AGE_DAYS = 5;

export const messageIn = ({ keys }: App, sealed: string): Message => JSON.parse(keys.unseal(SEAL, sealed)) as Message;

export const sealMessage = ({ keys }: App, message: Message): string => keys.seal(SEAL, JSON.stringify(message));

/** Finds the messages to an address without opening any, and without holding the address. */
export const recipientKeyOf = ({ keys }: App, to: string): string => keys.sign(SEAL, to.normalize().toLowerCase());

export const jobOf = (channel: Channel): string => `deliver-${channel}`;

async function enqueue(work: Work, channel: Channel, message: Message): Promise<void> {
  const { app, actor, db, afterCommit } = work;
  const userId = message.userId ?? actor.userId ?? undefined;
  const now = new Date().toISOString();
  await db
    .insertInto('queuedMessage')
    .values({
      channel,
      sealed: sealMessage(app, { ...message, userId }),
      userId,
      recipientKey: recipientKeyOf(app, message.to),
      attempts: 0,
      createdAt: now,
      dueAt: now,
      expiresAt: daysFromNow(MAX_AGE_DAYS),
    })
    .execute();
  // Not awaited: a slow service must not delay the request.
  afterCommit(() => void app.jobs.wake(jobOf(channel)));
}

/** Messages from before these columns get what erasure finds them by, and an age. */
export async function indexOlderMessages(app: App): Promise<void> {
  const older = app.store.db.selectFrom('queuedMessage').select(['id', 'sealed', 'expiresAt']);
  for (const chunk of chunks(await older.where('recipientKey', 'is', null).execute()))
    await app.store.transaction(async (db) => {
      for (const { id, sealed, expiresAt } of chunk) {
        const { to, userId } = messageIn(app, sealed);
        const found = {
          userId,
          recipientKey: recipientKeyOf(app, to),
          expiresAt: expiresAt ?? daysFromNow(MAX_AGE_DAYS),
        };
        await db.updateTable('queuedMessage').set(found).where('id', '=', id).execute();
      }
    });
}

/** Sent if and only if `work` commits, in the reader's language. */
export function queueMail(
  work: Work,
  reader: { id?: number; email: string; language?: Language | null },
  letters: Record<Language, Letter>,
): Promise<void> {
  const language = reader.language ?? 'en';
  return enqueue(work, 'mail', {
    to: reader.email,
    userId: reader.id,
    ...render(letters[language], language, work.app.settings.GROUP_NAME),
  });
}
