import { randomInt } from 'node:crypto';
import {
  acceptInput,
  conflict,
  invalid,
  unauthenticated,
  write,
  type Handler,
  type Reader,
  type Stored,
  type Work,
} from 'haven-console/server';
import { CODE_LENGTH } from '../../contract/factors';
import { guessInWrite, limitTrigger } from '../limits';
import { sendSmsNow } from '../messages';
import { writeAside } from '../session/aside';
import { answerChallenge, challengeOf, slotWithin } from './challenge';
import { changeFactors, enrolmentSlot, ownId, PHONE_SEAL } from './change';
import { demandPassword, demandRecentPassword } from './password';
import { forget, keep, PENDING_MINUTES, recall, type Slot } from './pending';
import { factorsOf } from './state';

const PURPOSE = 'sms-code';

/** The last code works until this one has gone out. */
async function sendCode(
  reader: Reader,
  slot: Slot,
  { id, language }: Stored<'user'>,
  phoneNumber: string,
): Promise<void> {
  const { keys, settings } = reader.app;
  await writeAside(reader, (work) => limitTrigger(work, 'sms-code', id));
  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  const texts = {
    en: `${code} is your ${settings.GROUP_NAME} code. It works for ${PENDING_MINUTES} minutes. Never share it.`,
    ru: `${code} — ваш код ${settings.GROUP_NAME}. Он действует ${PENDING_MINUTES} минут. Никому его не сообщайте.`,
  };
  await sendSmsNow(reader.app, { id, phoneNumber, language }, texts);
  await write(reader, (work) => keep(work, slot, `${phoneNumber} ${keys.sign(PURPOSE, code)}`));
}

/** The number that the code went to, if it is the right one. */
async function spendCode(work: Work, slot: Slot, code: string, refuse: typeof invalid): Promise<string | undefined> {
  const [phoneNumber, digest] = (await recall(work, slot))?.split(' ') ?? [];
  if (!digest) throw refuse('OTP_EXPIRED');
  if (!work.app.keys.verify(PURPOSE, code.trim(), digest)) return undefined;
  await forget(work, slot);
  return phoneNumber;
}

export const startSms: Handler<'startSms'> = async (call) => {
  const user = await demandPassword(call);
  const given = { phoneNumber: call.body.phoneNumber || user.phoneNumber };
  const { phoneNumber } = await acceptInput(call.actor, call.app.entity('user'), given, { call: 'update' });
  if (typeof phoneNumber !== 'string') throw invalid({ msg: 'REQUIRED', param: 'phoneNumber' });
  // Anyone can name a number here, so its count is kept apart from its owner's sign-ins.
  await writeAside(call, (work) => limitTrigger(work, 'phone-check', phoneNumber));
  await sendCode(call, enrolmentSlot(call, 'phone'), user, phoneNumber);
};

/** The factor keeps a number of its own, so editing the profile, which needs no password, cannot redirect codes. */
export const verifyPhone: Handler<'verifyPhone'> = async (call) => {
  const code = call.body.smsOtp ?? call.body.otp;
  if (!code) throw invalid({ msg: 'REQUIRED', param: 'smsOtp' });
  const changed = await guessInWrite(call, { kind: 'enrolment', subject: ownId(call) }, async (work) => {
    const number = await spendCode(work, enrolmentSlot(work, 'phone'), code, invalid);
    return number
      ? changeFactors(work, 'Verified a phone number', { phone: work.app.keys.seal(PHONE_SEAL, number) })
      : undefined;
  });
  if (!changed) throw invalid({ msg: 'INVALID_OTP', param: 'smsOtp' });
  return changed;
};

export const activateSms: Handler<'activateSms'> = (call) =>
  write(call, async (work) => {
    await demandRecentPassword(work);
    if (!(await factorsOf(work.db, ownId(work))).phone) throw conflict('PHONE_NOT_VERIFIED');
    return changeFactors(work, 'Switched SMS codes on', { sms: true });
  });

export const deactivateSms: Handler<'deactivateSms'> = async (call) => {
  await demandPassword(call);
  return write(call, (work) => changeFactors(work, 'Switched SMS codes off', { sms: false, phone: null }));
};

export const sendSignInSms: Handler<'sendSignInSms'> = async (call) => {
  const challenge = await challengeOf(call, call.body.token, 'sms');
  const { phone } = await factorsOf(call.db, challenge.user.id);
  if (!phone) throw invalid('METHOD_NOT_ENABLED');
  await sendCode(call, slotWithin(challenge, 'sms'), challenge.user, call.app.keys.unseal(PHONE_SEAL, phone));
};

export const signInWithSms: Handler<'signInWithSms'> = async (call) => {
  const challenge = await challengeOf(call, call.body.token, 'sms');
  return answerChallenge(call, challenge, {
    proof: 'an SMS code',
    refusal: 'INVALID_OTP',
    check: async (work) =>
      Boolean(await spendCode(work, slotWithin(challenge, 'sms'), call.body.smsOtp, unauthenticated)),
  });
};
