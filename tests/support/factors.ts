import { execFileSync } from 'node:child_process';
import { findProgram } from '../../scripts/programs';
import { derivePassword } from '../../src/engine/contract/password';
import { apiClient, signIn } from './api';
import { nextMessage } from './outbox';

export const oathtool = findProgram('oathtool');

/** The code that an authenticator app shows, `steps` half-minutes from now. */
export const appCode = (secret, steps = 0) =>
  String(
    execFileSync(oathtool, ['--totp', '-b', '-N', `@${Math.floor(Date.now() / 1000) + steps * 30}`, secret]),
  ).trim();

export const proofOf = ({ email, password }) => ({ password: derivePassword(email, password) });

/** The answer to a right password, which for an account with a factor is a challenge. */
export const passwordStep = (server, account) =>
  apiClient(server.url).create('/login', { email: account.email, ...proofOf(account) });

/** The enrolment uses up the current code, so the first one that signs in is `appCode(secret, 1)`. */
export async function enrolApp(caller) {
  const { otpauthUrl } = await caller.create('/generate-2fa-token', proofOf(caller));
  const secret = new URL(otpauthUrl).searchParams.get('secret');
  const first = appCode(secret);
  const { recoveryCodes } = await caller.create('/activate-2fa', { otp: first });
  return { secret, first, recoveryCodes };
}

let phones = 0;

export async function enrolSms(server, caller) {
  const phoneNumber = `+1202555${String(++phones).padStart(4, '0')}`;
  await caller.create('/send/sms', { ...proofOf(caller), phoneNumber });
  await caller.create('/verify/phone', { smsOtp: (await nextMessage(server, phoneNumber)).code });
  return { phoneNumber, ...(await caller.create('/activate/sms')) };
}

let people = 0;

/** A new administrator, made through the API and signed in, for a test that changes its account. */
export async function newAdministrator(server, admin, firstName = 'Noor') {
  const account = { email: `${firstName.toLowerCase()}${++people}@example.org`, password: admin.password };
  await admin.create('/user', {
    firstName,
    lastName: 'Haddad',
    email: account.email,
    roleId: 2,
    active: true,
    ...proofOf(account),
  });
  return signIn(server.url, account);
}
