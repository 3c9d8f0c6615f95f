/** The calls by which someone who is not signed in asks for a link. */
import {
  forbidden,
  invalid,
  isEmail,
  withoutInvisible,
  type Handler,
  type Reader,
  type Stored,
  type Work,
} from 'haven-console/server';
import { wayBack, type Gateway } from '../hooks';
import { limitTrigger } from '../limits';
import { findAccount } from '../session/logins';
import { isUnverifiedSignup } from '../signup/pending';
import { traceOf } from '../signup/trace';
import { writeDiscreetly } from './discreet';
import { sendAlreadyRegistered, sendPasswordLink, sendVerification } from './send';
import { findLink, isLive } from './tokens';

type Send = (work: Work, user: Stored<'user'>, gateway: Record<string, string>) => Promise<void>;

export function checkedEmail(typed: string): string {
  const email = withoutInvisible(typed).trim();
  if (!isEmail(email)) throw invalid({ msg: 'EMAIL_NVALID', param: 'email' });
  return email;
}

async function mailIfKnown(call: Reader & { query: Gateway }, email: string, send: Send): Promise<void> {
  const gateway = await wayBack(call, call.query);
  await writeDiscreetly(call, async (work) => {
    await limitTrigger(work, 'link', email);
    const user = await findAccount(work.db, email);
    if (user && !user.isBlocked) await send(work, user, gateway);
  });
}

/** An owner who has signed up a second time is waiting for a mail too. */
const verification: Send = async (work, user, gateway) => {
  if (!user.active) await sendVerification(work, user, gateway);
  else if ((await traceOf(work, user.email)).length > 0) await sendAlreadyRegistered(work, user, gateway);
};

/** A reset would open a sign-up that a stranger may have filled in, so that one must be verified or made anew. */
const reset: Send = async (work, user, gateway) =>
  (await isUnverifiedSignup(work.db, user.id))
    ? sendVerification(work, user, gateway)
    : sendPasswordLink(work, user, 'reset-request', gateway);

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
  const state = { type, used, expires: Date.parse(expiresAt), valid: isLive(link) };
  if (!state.valid) return state;
  const account = type === 'verify-request' ? await findAccount(db, email) : undefined;
  return { ...state, email, iterationCount: account?.iterationCount };
};
