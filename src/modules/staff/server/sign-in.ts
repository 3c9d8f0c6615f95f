import { forbidden, notFound, type App, type Handler, type Schemas } from 'haven-console/server';
import { actorOfLogin, demandPassword, finishSignIn, openChallenge } from '../../identity/server';
import { admit } from './admission';
import { openAttempt, sealAttempt } from './attempts';
import { isComplete, personIn } from './claims';

export function demandProvider({ settings }: App): void {
  if (!settings.OIDC_ISSUER) throw notFound('STAFF_SIGN_IN_OFF');
}

async function start(app: App, loginId?: number): Promise<Schemas['StaffAttempt']> {
  const { url, checks } = await (await import('./provider')).begin(app);
  return { url, attempt: sealAttempt(app, { ...checks, loginId }) };
}

export const startStaffSignIn: Handler<'startStaffSignIn'> = ({ app }) => {
  demandProvider(app);
  return start(app);
};

/** A link is a further way in, so a token alone does not add one. */
export const startStaffLink: Handler<'startStaffLink'> = async (call) => {
  demandProvider(call.app);
  await demandPassword(call);
  return start(call.app, call.actor.loginId as number);
};

async function ownerOf(app: App, loginId: number): Promise<number> {
  const owner = await actorOfLogin(app, loginId);
  if (!owner?.userId) throw forbidden('STAFF_ATTEMPT_EXPIRED');
  return owner.userId;
}

export const finishStaffSignIn: Handler<'finishStaffSignIn'> = async (call) => {
  const { app, body } = call;
  demandProvider(app);
  const attempt = openAttempt(app, body.attempt);
  const { redeem } = await import('./provider');
  const claims = await redeem(app, body.answer, attempt, (given) => isComplete(app.settings, given));
  const ownerId = attempt.loginId && (await ownerOf(app, attempt.loginId));
  const user = await admit(call, personIn(app.settings, claims), ownerId);
  const gateway = { ...call.query };
  return (await openChallenge(call, user, gateway)) ?? finishSignIn(call, user, 'the identity provider', gateway);
};
