import type { Language } from '../../../contract/catalog';
import type { Message } from '../../adapters/courier';
import type { App } from '../../core/app';
import type { Work } from '../../core/work';
import type { Stored } from '../../store/database';
import { render, type Letter } from './letter';

export type Channel = Stored<'queuedMessage'>['channel'];

export const CHANNELS: Channel[] = ['mail', 'sms'];

const SEAL = 'queued-message';

export const messageIn = ({ keys }: App, sealed: string): Message => JSON.parse(keys.unseal(SEAL, sealed)) as Message;

export const jobOf = (channel: Channel): string => `deliver-${channel}`;

async function enqueue(work: Work, channel: Channel, message: Message, expiresAt?: Date): Promise<void> {
  const { app, actor, db, afterCommit } = work;
  const userId = message.userId ?? actor.userId ?? undefined;
  const sealed = app.keys.seal(SEAL, JSON.stringify({ ...message, userId }));
  await db
    .insertInto('queuedMessage')
    .values({ channel, sealed, attempts: 0, dueAt: new Date().toISOString(), expiresAt: expiresAt?.toISOString() })
    .execute();
  // Not awaited: a slow service must not delay the request.
  afterCommit(() => void app.jobs.wake(jobOf(channel)));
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

/** Sent if and only if `work` commits. One that is still waiting at `expiresAt` is dropped. */
export function queueSms(
  work: Work,
  reader: { id?: number; phoneNumber: string; language?: Language | null },
  texts: Record<Language, string>,
  expiresAt?: Date,
): Promise<void> {
  return enqueue(
    work,
    'sms',
    { to: reader.phoneNumber, userId: reader.id, text: texts[reader.language ?? 'en'] },
    expiresAt,
  );
}
