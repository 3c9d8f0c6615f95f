/** The steps of each change to a factor. All but a key's new name start with the password. */
import { session, t } from 'haven-console/web';
import * as api from 'haven-console/client';
import { createKey, demandKeySupport } from '../factors/webauthn';
import { iterationsOf, travelling } from '../session/sign-in';
import { OtpSecret } from './OtpSecret';
import type { Prompt } from './PromptDialog';

type Values = Parameters<Prompt['submit']>[0];
type Outcome = Prompt | { response: api.SecondFactors };

/** `wording` names the messages `FACTORS.<wording>` and `FACTORS.<wording>_BODY`. */
function step(wording: string, asks: Prompt['asks'], run: (values: Values) => Promise<Outcome>, name?: string): Prompt {
  const { email = '', passwordless } = session.get()?.user ?? {};
  const { password, ...others } = asks;
  const isByRecentSignIn = passwordless && password !== undefined;
  return {
    title: t(`FACTORS.${wording}`, { name }),
    body: t(isByRecentSignIn ? 'FACTORS.RECENT_SIGN_IN' : `FACTORS.${wording}_BODY`, { name }),
    asks: isByRecentSignIn ? others : asks,
    async submit(values) {
      const derived = 'password' in asks && {
        password: travelling(email, isByRecentSignIn ? '' : values.password, await iterationsOf(email)),
      };
      const outcome = await run({ ...values, ...derived });
      return 'response' in outcome ? outcome.response : outcome;
    },
  };
}

const PASSWORD = { password: '' };

export const enableOtp = (): Prompt =>
  step('OTP_ON', PASSWORD, async (proof) => {
    const { otpauthUrl } = (await api.startOtp(proof)).response;
    return { ...step('OTP_SCAN', { otp: '' }, api.activateOtp), illustration: <OtpSecret url={otpauthUrl} /> };
  });

export const disableOtp = (): Prompt => step('OTP_OFF', PASSWORD, api.deactivateOtp);

export const enableSms = (): Prompt =>
  step('SMS_ON', { phoneNumber: '', ...PASSWORD }, async (given) => {
    await api.startSms(given);
    const verify = async (code: Values): Promise<Outcome> => {
      await api.verifyPhone(code);
      // The message may have taken longer to come than a given password counts for.
      await api.confirmPassword({ password: given.password });
      return api.activateSms();
    };
    return step('SMS_VERIFY', { smsOtp: '' }, verify, given.phoneNumber);
  });

export const disableSms = (): Prompt => step('SMS_OFF', PASSWORD, api.deactivateSms);

export function addKey(): Prompt {
  demandKeySupport();
  return step('KEY_ADD', { devicename: '', ...PASSWORD }, async ({ devicename, password }) => {
    const { registerRequest } = (await api.startKey({ password })).response;
    return api.registerKey({ devicename, registerResponse: await createKey(registerRequest) });
  });
}

export const renameKey = ({ id, devicename }: api.SecurityKey): Prompt =>
  step('KEY_RENAME', { devicename }, (name) => api.renameKey(id, name), devicename);

export const deleteKey = ({ id, devicename }: api.SecurityKey): Prompt =>
  step('KEY_DELETE', PASSWORD, (proof) => api.deleteKey(id, proof), devicename);

export const enableKeys = (): Prompt => step('KEYS_ON', PASSWORD, api.enableKeys);

export const disableKeys = (): Prompt => step('KEYS_OFF', PASSWORD, api.disableKeys);

export const regenerateCodes = (): Prompt =>
  step('CODES_NEW', PASSWORD, async (proof) => {
    await api.confirmPassword(proof);
    return api.regenerateCodes();
  });
