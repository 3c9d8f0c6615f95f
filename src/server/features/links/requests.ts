/** The calls by which someone who is not signed in asks for a link. */
import { setTimeout as pause } from 'node:timers/promises';
import { isEmail } from '../../../contract/kinds/address';
import { forbidden, invalid } from '../../core/failure';
import type { Handler } from '../../core/feature';
import { write, type Reader, type Work } from '../../core/work';
import type { Stored } from '../../store/database';
import { limitTrigger } from '../limits';
import { findAccount } from '../session/logins';
import { isUnverifiedSignup } from '../signup/pending';
import { sendPasswordLink, sendVerification } from './send';
import { findLink, isLive } from './tokens';

type Send = (work: Work, user: Stored<'user'>) => Promise<void>;

/** Far longer than queueing a mail takes, so that the time does not tell whether one was. */
const ANSWER_MS = 200;

export function checkedEmail(typed: string): string {
  if (!isEmail(typed.trim())) throw invalid({ msg: 'EMAIL_NVALID', param: 'email' });
  return typed.trim();
}

async function mailIfKnown(reader: Reader, email: string, send: Send): Promise<void> {
  const least = pause(ANSWER_MS);
  await write(reader, async (work) => {
    await limitTrigger(work, 'link', email);
    const user = await findAccount(work.db, email);
    if (user && !user.isBlocked) await send(work, user);
  });
  await least;
}

const verification: Send = async (work, user) => (user.active ? undefined : sendVerification(work, user));

/** A reset would open a sign-up that a stranger may have filled in, so that one must be verified or made anew. */
const reset: Send = async (work, user) =>
  (await isUnverifiedSignup(work.db, user.id))
    ? sendVerification(work, user)
    : sendPasswordLink(work, user, 'reset-request');

export const forgotPassword: Handler<'forgotPassword'> = (call) =>
  mailIfKnown(call, checkedEmail(call.body.email), reset);

export const resendVerificationEmail: Handler<'resendVerificationEmail'> = (call) =>
  mailIfKnown(call, checkedEmail(call.body.email), verification);

export const renewLink: Handler<'renewLink'> = async (call) => {
  const link = await findLink(call.db, call.body.token);
  if (link?.type !== 'reset-request' && link?.type !== 'verify-request') throw forbidden('LINK_EXPIRED');
  await mailIfKnown(call, link.email, link.type === 'reset-request' ? reset : verification);
};

export const checkLink: Handler<'checkLink'> = async ({ db, query }) => {
  const link = await findLink(db, query.token);
  if (!link) throw forbidden('LINK_EXPIRED');
  const { type, used, email, expiresAt } = link;
  return { type, used, expires: Date.parse(expiresAt), valid: isLive(link), email: isLive(link) ? email : undefined };
};
