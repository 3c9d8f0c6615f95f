import type { Language } from '../../../contract/catalog';
import type { Message } from '../../adapters/courier';
import type { Work } from '../../core/work';
import type { Stored } from '../../store/database';
import { render, type Letter } from './letter';

export type Channel = Stored<'queuedMessage'>['channel'];

export const SEAL = 'queued-message';

export const jobOf = (channel: Channel): string => `deliver-${channel}`;

async function enqueue(work: Work, channel: Channel, message: Message, expiresAt?: Date): Promise<void> {
  const { app, db, afterCommit } = work;
  const sealed = app.keys.seal(SEAL, JSON.stringify(message));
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
  reader: { email: string; language?: Language | null },
  letters: Record<Language, Letter>,
): Promise<void> {
  const language = reader.language ?? 'en';
  return enqueue(work, 'mail', {
    to: reader.email,
    ...render(letters[language], language, work.app.settings.GROUP_NAME),
  });
}

/** Sent if and only if `work` commits. One that is still waiting at `expiresAt` is dropped. */
export function queueSms(
  work: Work,
  reader: { phoneNumber: string; language?: Language | null },
  texts: Record<Language, string>,
  expiresAt?: Date,
): Promise<void> {
  return enqueue(work, 'sms', { to: reader.phoneNumber, text: texts[reader.language ?? 'en'] }, expiresAt);
}
