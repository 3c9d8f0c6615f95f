import { conflict, type Reader, type Schemas, type Work } from 'haven-console/server';
import { METHOD } from '../../contract/factors';
import { accessEvent } from '../session/events';
import { endLogins, ownAccount } from '../session/logins';
import { mailFactorNotice } from './notice';
import type { Slot } from './pending';
import { dropRecoveryCodes, issueRecoveryCodes } from './recovery';
import { defaultFactor, factorsOf, isFactorRequired, keysOf, type Factors } from './state';

export type Overview = Schemas['SecondFactors'];

export const PHONE_SEAL = 'factor-phone';

export const ownId = ({ actor }: Reader): number => actor.userId as number;

/** An enrolment is finished by the login that gave the password for it, and by no other. */
export const enrolmentSlot = (reader: Reader, what: string): Slot => ({
  userId: ownId(reader),
  name: `enrol:${reader.actor.loginId}:${what}`,
});

export async function overview(reader: Reader): Promise<Overview> {
  const { app, db } = reader;
  const user = await ownAccount(reader);
  const factors = await factorsOf(db, user.id);
  const first = defaultFactor(factors);
  const codes = await db.selectFrom('recoveryCode').select('id').where('userId', '=', user.id).execute();
  return {
    activeAuth: factors,
    defaultAuthMethod: first ? METHOD[first] : null,
    phoneNumber: factors.phone && app.keys.unseal(PHONE_SEAL, factors.phone),
    devices: await keysOf(db, user.id),
    recoveryCodesLeft: codes.length,
    required: await isFactorRequired(reader, user),
  };
}

/** A login that owed a factor now gets its rights. Any others like it proved only the password, so they end. */
async function releaseLogin(work: Work): Promise<void> {
  const released = await work.db
    .updateTable('login')
    .set({ mustEnrol: false })
    .where('id', '=', work.actor.loginId)
    .where('mustEnrol', '=', true)
    .returning('id')
    .execute();
  if (released.length > 0) await endLogins(work, ownId(work), work.actor.loginId);
}

/** Every change of the caller's factors. The first one brings recovery codes, and the last one takes them away. */
export async function changeFactors(
  work: Work,
  description: string,
  changes: Partial<Factors> = {},
  { isMailed = true } = {},
): Promise<Overview> {
  const user = await ownAccount(work);
  const before = await factorsOf(work.db, user.id);
  const [had, has] = [defaultFactor(before), defaultFactor({ ...before, ...changes })];
  if (had && !has && (await isFactorRequired(work, user))) throw conflict('LAST_FACTOR_REQUIRED');
  // Adding a method leaves the default where it was.
  const values = { defaultMethod: has ? METHOD[had ?? has] : null, ...changes };
  await work.db
    .insertInto('secondFactor')
    .values({ userId: user.id, otp: false, sms: false, u2f: false, ...values })
    .onConflict((clash) => clash.column('userId').doUpdateSet(values))
    .execute();
  work.record(accessEvent('factor', description, user.id));
  if (isMailed && (had ?? has)) await mailFactorNotice(work, user, { ...before, ...changes });
  await (has ? releaseLogin(work) : dropRecoveryCodes(work, user.id));
  const recoveryCodes = has && !had ? await issueRecoveryCodes(work, user.id) : undefined;
  return { ...(await overview(work)), recoveryCodes };
}
