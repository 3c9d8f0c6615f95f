import type { Language, Stored, Work } from 'haven-console/server';
import { insteadOfPassword } from '../hooks';
import { queueMail } from '../messages/queue';
import { accessEvent } from '../session/events';
import { alreadyRegistered, LETTERS } from './letters';
import { issueLink, revokeLinks, type Link, type LinkType } from './tokens';

type Recipient = Pick<Stored<'user'>, 'id' | 'email' | 'language'>;

/** Only an account's newest link works. */
async function sendLink(work: Work, user: Recipient, type: LinkType, query?: Record<string, string>): Promise<void> {
  const account = await work.db.selectFrom('user').selectAll().where('id', '=', user.id).executeTakeFirstOrThrow();
  const otherWay = type !== 'verify-request' && (await insteadOfPassword(work, account));
  if (otherWay) {
    await queueMail(work, user, otherWay.letter);
    return work.record(accessEvent('mail-link', 'Mailed a notice that the account uses no password', user.id));
  }
  await revokeLinks(work, user.id);
  const url = await issueLink(work, { type, email: user.email, userId: user.id }, query);
  await queueMail(work, user, LETTERS[type](url));
  work.record(accessEvent('mail-link', `Mailed a link (${type})`, user.id));
}

/** Using either link also proves the address, so it makes a Pending account Active. */
export const sendPasswordLink = (
  work: Work,
  user: Recipient,
  type: 'set-request' | 'reset-request',
  query?: Record<string, string>,
): Promise<void> => sendLink(work, user, type, query);

/** What a Pending account needs: a link to verify its address, or to set a password if it has none. */
export const sendVerification = (
  work: Work,
  user: Recipient & Pick<Stored<'user'>, 'passwordHash'>,
  query?: Record<string, string>,
): Promise<void> => sendLink(work, user, user.passwordHash ? 'verify-request' : 'set-request', query);

/** Goes in place of a verification link, or of the actor's invitation. It opens nothing, so it ends no other link. */
export async function sendAlreadyRegistered(
  work: Work,
  user: Recipient,
  query: Record<string, string> = {},
): Promise<void> {
  const search = String(new URLSearchParams(query));
  const url = `${work.app.url}/login${search && `?${search}`}`;
  await queueMail(work, user, alreadyRegistered(url, work.actor.name ?? undefined));
  work.record(accessEvent('mail-link', 'Mailed a notice that the address is registered', user.id));
}

/** Invites in the name of the actor, and returns the link.  */
export async function sendInvitation(
  work: Work,
  { email, language }: { email: string; language?: Language | null },
  remembered: Partial<Link>,
): Promise<string> {
  const { userId, name } = work.actor;
  const url = await issueLink(work, { ...remembered, type: 'invitation', email, userId });
  await queueMail(work, { email, language }, LETTERS.invitation(url, name ?? work.app.settings.GROUP_NAME));
  work.record({ action: 'invite', category: 'people', description: 'Sent an invitation' });
  return url;
}
