import { mintAccessCode, mintPlatformToken, type UserData } from 'haven-console/client';
import {
  adoptLogin,
  ApiError,
  config,
  endLogin,
  go,
  issueText,
  queryValue,
  withToken,
  type Session,
} from 'haven-console/gate';
import { gateway } from '../../identity/web/gate';
import { wantsAccessCode } from '../contract/gateway';
import { checkPlatform, showRefusal } from './platform';

export type Outcome = Pick<UserData, 'access_code' | 'error' | 'errorMessage'> & { token?: string };

/** The console's own token is only ever the bearer here. What goes to the platform is made for it alone. */
async function mint(token: string, redirect_uri: string): Promise<Outcome> {
  const { sso, portal, code_challenge } = gateway();
  const address = { redirect_uri, portal, code_challenge };
  try {
    return wantsAccessCode(sso)
      ? { access_code: (await mintAccessCode(address, withToken(token))).response.access_code }
      : { token: (await mintPlatformToken(address, withToken(token))).response.token };
  } catch (error) {
    const isRefusal = error instanceof ApiError && error.status === 403;
    if (!isRefusal || (!wantsAccessCode(sso) && error.message !== 'BILLING_UNPAID')) throw error;
    return { error: error.message, errorMessage: issueText({ msg: error.message }) };
  }
}

/** Sends the browser to the platform. The sign-in may already have answered for it. */
export async function handOver(account: Session, { access_code, error, errorMessage }: Outcome = {}): Promise<void> {
  const platform = await checkPlatform();
  if (!platform) return;
  const outcome =
    (access_code ?? error) ? { access_code, error, errorMessage } : await mint(account.token, platform.redirectUrl);
  const destination = new URL(platform.redirectUrl);
  for (const [name, value] of Object.entries({ ...outcome, state: queryValue('state') }))
    if (value) destination.searchParams.set(name, value);

  // Of the screens on the way, only this one stays in place once a session starts.
  go(`/login${location.search}`, { replace: true });
  if (config.signInRoles.includes(account.user.role.id)) await adoptLogin(account);
  // Without a code or a token for the platform, nothing rests on this login.
  else if (outcome.error) await endLogin(account.token);
  if (outcome.error === 'BILLING_UNPAID') showRefusal({ platformUrl: platform.redirectUrl, isUnpaid: true });
  else location.assign(destination);
}
