import { Failure, forbidden, type Stored, type Work } from 'haven-console/server';
import type { AccountHooks, Credential, Gateway } from '../../identity/server';
import { wantsAccessCode } from '../contract/gateway';
import { issueCode } from './access-codes';
import { platformAt, registeredAddress, softwareIdsOf } from './platforms';

type Outcome = Pick<
  NonNullable<Credential['userData']>,
  'sso' | 'redirect_uri' | 'access_code' | 'error' | 'errorMessage'
>;

/** For the platform, which has none of the console's messages. */
const REFUSALS: Record<string, string> = {
  USER_NOT_ALLOWED: 'This account is not allowed on this platform',
  BILLING_UNPAID: 'Buy a plan to use this platform',
  SECOND_FACTOR_REQUIRED: 'This account must set up a second factor first',
};

/** What a sign-in through the gateway adds to its `userData`. An unregistered address fails the sign-in instead. */
async function gatewayOutcome(work: Work, user: Stored<'user'>, loginId: number, gateway: Gateway): Promise<Outcome> {
  if (!gateway.redirect_uri) return {};
  const platform = await platformAt(work.db, gateway);
  const target = { sso: wantsAccessCode(gateway.sso), redirect_uri: platform.redirectUrl };
  if (!target.sso) return target;
  try {
    return { ...target, access_code: await issueCode(work, user, loginId, platform, gateway.code_challenge) };
  } catch (error) {
    if (!(error instanceof Failure) || !REFUSALS[error.message]) throw error;
    return { ...target, error: error.message, errorMessage: REFUSALS[error.message] };
  }
}

export const gatewayHooks: AccountHooks = {
  signedIn: gatewayOutcome,
  wayBack: registeredAddress,
  async admitSignUp({ db }, gateway) {
    if (gateway.redirect_uri && !(await platformAt(db, gateway)).allowSignup) throw forbidden('SIGNUP_NOT_ALLOWED');
  },
  async signUpValues(work, { gateway, completed }) {
    if (!gateway.redirect_uri) return {};
    const held = completed ? await softwareIdsOf(work, completed.id) : [];
    return { softwareIds: [...new Set([...held, (await platformAt(work.db, gateway)).id])] };
  },
};
