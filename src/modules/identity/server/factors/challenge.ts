/** The state between a right password and its second factor. Its token has a key of its own, and works once. */
import { randomUUID } from 'node:crypto';
import {
  held,
  invalid,
  roleOf,
  signToken,
  unauthenticated,
  verifyToken,
  write,
  type Reader,
  type Stored,
  type Work,
} from 'haven-console/server';
import type { Factor } from '../../contract/factors';
import type { Gateway } from '../hooks';
import { guessInWrite } from '../limits';
import type { Credential } from '../session/credential';
import { accessEvent } from '../session/events';
import { demandActive, finishSignIn, type Caller } from '../session/finish';
import { forget, keep, recall, type Slot } from './pending';
import { factorClaims, factorsOf } from './state';

const PURPOSE = 'challenge';

/** Whoever guesses here has the password, so a long block shuts out no owner at a stranger's will. */
const GUESSES_PER_DAY = 50;

export interface Challenge {
  user: Stored<'user'>;
  gateway: Gateway;
  slot: Slot;
}

/** Nothing, for an account without a second factor. */
export async function openChallenge(
  reader: Reader,
  user: Stored<'user'>,
  gateway: Gateway,
): Promise<Credential | undefined> {
  const factors = await factorClaims(reader.db, user.id);
  if (!factors.defaultAuth) return undefined;
  const jti = randomUUID();
  const expiresAt = await write(reader, (work) => keep(work, { userId: user.id, name: jti }, user.passwordHash ?? ''));
  const claims = {
    sub: String(user.id),
    jti,
    email: user.email,
    role: roleOf(reader.app.catalog.access.roles, user.roleId),
    gateway,
  };
  const token = await signToken(reader.app, PURPOSE, { ...claims, challenged: true, ...factors }, expiresAt);
  return { token, challenged: true, defaultAuthMethod: factors.defaultAuthMethod };
}

/** It ends with the password that opened it. */
async function demandOpen(reader: Reader, slot: Slot): Promise<Stored<'user'>> {
  const user = await held(
    reader.db,
    reader.db.selectFrom('user').selectAll().where('id', '=', slot.userId),
  ).executeTakeFirst();
  if (!user || (await recall(reader, slot)) !== (user.passwordHash ?? '')) throw unauthenticated('CHALLENGE_EXPIRED');
  demandActive(user);
  return user;
}

/** `factor` is the method that the caller wants to answer with, which must be switched on. */
export async function challengeOf(
  call: Reader & { query: Gateway },
  token: string,
  factor?: Factor,
): Promise<Challenge> {
  const claims = await verifyToken(call.app, PURPOSE, token);
  if (!claims) throw unauthenticated('CHALLENGE_EXPIRED');
  const slot = { userId: Number(claims.sub), name: String(claims.jti) };
  const user = await demandOpen(call, slot);
  if (factor && !(await factorsOf(call.db, user.id))[factor]) throw invalid('METHOD_NOT_ENABLED');
  const carried = claims.gateway as Gateway;
  return { user, slot, gateway: Object.keys(carried).length > 0 ? carried : call.query };
}

export const slotWithin = ({ slot }: Challenge, factor: Factor): Slot => ({ ...slot, name: `${slot.name}:${factor}` });

interface Answer {
  /** How events name the method, such as "a recovery code". */
  proof: string;
  /** The failure's key. */
  refusal: string;
  /** Uses the answer up, if it is right. */
  check(work: Work): Promise<boolean>;
}

/** All four methods share one count of wrong answers, which a new challenge does not reset. */
export async function answerChallenge(
  call: Caller,
  { user, slot, gateway }: Challenge,
  answer: Answer,
): Promise<Credential> {
  const failure = accessEvent('login-failed', `Sign-in failed: ${answer.proof} was refused`, user.id);
  const guess = { kind: 'second-factor', subject: user.id, perDay: GUESSES_PER_DAY, failure };
  const isRight = await guessInWrite(call, guess, async (work) => {
    await demandOpen(work, slot);
    if (!(await answer.check(work))) return false;
    await forget(work, slot);
    return true;
  });
  if (!isRight) throw unauthenticated(answer.refusal);
  return finishSignIn(call, user, answer.proof, gateway);
}
