import { invalid, write, type Handler, type Work } from 'haven-console/server';
import { Secret, TOTP } from 'otpauth';
import { CODE_LENGTH } from '../../contract/factors';
import { guessInWrite } from '../limits';
import { answerChallenge, challengeOf } from './challenge';
import { changeFactors, enrolmentSlot, ownId } from './change';
import { demandPassword } from './password';
import { forget, keep, recall } from './pending';
import { spendRecoveryCode } from './recovery';
import { factorsOf } from './state';

const SEAL = 'otp-secret';

/** The time step that the code belongs to. One step either way allows for a phone's clock. */
function stepOf(secret: string, code: string): number | undefined {
  const token = code.replace(/\s/g, '');
  if (token.length !== CODE_LENGTH || /\D/.test(token)) return undefined;
  const timestamp = Date.now();
  const drift = new TOTP({ secret }).validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : TOTP.counter({ timestamp }) + drift;
}

async function spendCode({ app, db }: Work, userId: number, code: string): Promise<boolean> {
  const { otpSecret, otpStep } = await factorsOf(db, userId);
  const step = otpSecret ? stepOf(app.keys.unseal(SEAL, otpSecret), code) : undefined;
  if (step === undefined || step <= (otpStep ?? 0)) return false;
  await db.updateTable('secondFactor').set({ otpStep: step }).where('userId', '=', userId).execute();
  return true;
}

/** A secret that is in use stays so until the new one has given a right code. */
export const startOtp: Handler<'startOtp'> = async (call) => {
  const { email } = await demandPassword(call);
  const secret = new Secret({ size: 20 });
  await write(call, (work) => keep(work, enrolmentSlot(work, 'otp'), secret.base32));
  const issuer = call.app.settings.GROUP_NAME.replaceAll(':', '');
  return { otpauthUrl: new TOTP({ issuer, label: email, secret }).toString() };
};

export const activateOtp: Handler<'activateOtp'> = async (call) => {
  const slot = enrolmentSlot(call, 'otp');
  const changed = await guessInWrite(call, { kind: 'enrolment', subject: ownId(call) }, async (work) => {
    const secret = await recall(work, slot);
    if (!secret) throw invalid('ENROLMENT_EXPIRED');
    const otpStep = stepOf(secret, call.body.otp);
    if (otpStep === undefined) return undefined;
    await forget(work, slot);
    const otpSecret = work.app.keys.seal(SEAL, secret);
    return changeFactors(work, 'Switched the authenticator app on', { otp: true, otpSecret, otpStep });
  });
  if (!changed) throw invalid({ msg: 'INCORRECT_2FA_CODE', param: 'otp' });
  return changed;
};

export const deactivateOtp: Handler<'deactivateOtp'> = async (call) => {
  await demandPassword(call);
  const off = { otp: false, otpSecret: null, otpStep: null };
  return write(call, (work) => changeFactors(work, 'Switched the authenticator app off', off));
};

export const signInWithCode: Handler<'signInWithCode'> = async (call) => {
  const { challengeToken, otp, recovery } = call.body;
  const challenge = await challengeOf(call, challengeToken);
  const { id } = challenge.user;
  if (otp) {
    const check = (work: Work): Promise<boolean> => spendCode(work, id, otp);
    return answerChallenge(call, challenge, { proof: 'an authenticator code', refusal: 'INCORRECT_2FA_CODE', check });
  }
  if (!recovery) throw invalid({ msg: 'REQUIRED', param: 'otp' });
  const check = (work: Work): Promise<boolean> => spendRecoveryCode(work, id, recovery);
  return answerChallenge(call, challenge, { proof: 'a recovery code', refusal: 'INVALID_BACKUP_CODE', check });
};
