/** All talk with the identity provider. It is loaded with the first sign-in, and the library with it. */
import { Failure, forbidden, perApp, type App } from 'haven-console/server';
import * as oidc from 'openid-client';
import { RETURN_PATH } from '../contract/staff';

/** What ties the provider's answer to the browser that asked. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

export type Claims = { sub: string } & Record<string, unknown>;

/** For each request, its body included. A sign-in makes up to four, and must end before the browser gives up. */
const TIMEOUT_SECONDS = 6;

const down = (): Failure => new Failure(502, 'STAFF_PROVIDER_DOWN');

/** A fault's further properties hold codes, tokens and claims, so the log gets only these. */
function logFault({ log }: App, fault: unknown): void {
  const { message, cause, error } = fault as Error & { error?: string };
  const reason = [message, cause instanceof Error && !(cause instanceof SyntaxError) && cause.message, error];
  log.warn({ reason: reason.filter(Boolean).join(': ').slice(0, 300) }, 'a sign-in at the identity provider failed');
}

const isCausedBy = (fault: unknown, kind: new () => Error): boolean =>
  fault instanceof kind || (fault instanceof Error && isCausedBy(fault.cause, kind));

class Unreachable extends Error {}

/** Reads the whole answer, so that silence half way through is an outage too, and no malformed answer. */
const fetchWhole: oidc.CustomFetch = async (url, options) => {
  try {
    const answer = await fetch(url, options as RequestInit);
    await answer.clone().arrayBuffer();
    if (answer.status >= 500 || answer.status === 429) throw new Error(`HTTP ${answer.status}`);
    return answer;
  } catch (error) {
    const { message, cause } = error as Error & { cause?: { code?: string } };
    throw new Unreachable(cause?.code ?? message);
  }
};

/** Basic is the standard's default, but a provider may offer only the other. */
const authenticationBy =
  (secret: string | undefined): oidc.ClientAuth =>
  (server, ...request) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    const method = takesBasic ? oidc.ClientSecretBasic : oidc.ClientSecretPost;
    return (secret ? method(secret) : oidc.None())(server, ...request);
  };

async function discover(app: App): Promise<oidc.Configuration> {
  const { OIDC_ISSUER = '', OIDC_CLIENT_ID = '', OIDC_CLIENT_SECRET } = app.settings;
  const issuer = new URL(OIDC_ISSUER);
  try {
    return await oidc.discovery(issuer, OIDC_CLIENT_ID, undefined, authenticationBy(OIDC_CLIENT_SECRET), {
      timeout: TIMEOUT_SECONDS,
      [oidc.customFetch]: fetchWhole,
      // The setting allows http on loopback alone.
      execute: [oidc.enableNonRepudiationChecks, ...(issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : [])],
    });
  } catch (fault) {
    logFault(app, fault);
    throw isCausedBy(fault, Unreachable) ? down() : new Failure(502, 'STAFF_PROVIDER_MISCONFIGURED');
  }
}

const underWay = perApp((): { discovery?: Promise<oidc.Configuration> } => ({}));

/** Asked anew each time: nobody is sent to a provider that is down, and its new keys are seen at once. */
function configurationOf(app: App): Promise<oidc.Configuration> {
  const shared = underWay(app);
  return (shared.discovery ??= discover(app).finally(() => (shared.discovery = undefined)));
}

const returnAddress = ({ url }: App): string => url + RETURN_PATH;

export async function begin(app: App): Promise<{ url: string; checks: Checks }> {
  const configuration = await configurationOf(app);
  const checks = { state: oidc.randomState(), nonce: oidc.randomNonce(), verifier: oidc.randomPKCECodeVerifier() };
  const hasGroupsScope = configuration.serverMetadata().scopes_supported?.includes('groups');
  const { href } = oidc.buildAuthorizationUrl(configuration, {
    redirect_uri: returnAddress(app),
    scope: app.settings.OIDC_SCOPES ?? `openid email profile${hasGroupsScope ? ' groups' : ''}`,
    state: checks.state,
    nonce: checks.nonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(checks.verifier),
    code_challenge_method: 'S256',
  });
  return { url: href, checks };
}

function refusalFor(fault: unknown): Failure {
  if (isCausedBy(fault, Unreachable)) return down();
  const { error } = fault as { error?: string };
  if (error === 'access_denied') return forbidden('STAFF_DENIED');
  if (error === 'invalid_grant') return forbidden('STAFF_ATTEMPT_EXPIRED');
  if (error || fault instanceof oidc.WWWAuthenticateChallengeError) return forbidden('STAFF_PROVIDER_MISCONFIGURED');
  return forbidden('STAFF_ANSWER_INVALID');
}

/** Redeems the answer's code. Providers differ in which claims the ID token holds, so `isEnough` may ask for more. */
export async function redeem(
  app: App,
  answer: string,
  { state, nonce, verifier }: Checks,
  isEnough: (claims: Claims) => boolean,
): Promise<Claims> {
  const address = new URL(returnAddress(app));
  address.search = answer;
  if (address.searchParams.get('state') !== state) throw forbidden('STAFF_ATTEMPT_EXPIRED');
  const configuration = await configurationOf(app);
  try {
    const expected = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
    const tokens = await oidc.authorizationCodeGrant(configuration, address, expected);
    const claims = tokens.claims() as Claims;
    if (isEnough(claims) || !configuration.serverMetadata().userinfo_endpoint) return claims;
    const more = await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub);
    // That one address is verified says nothing of another.
    const { email, email_verified } = claims.email && claims.email !== more.email ? claims : { ...claims, ...more };
    return { ...more, ...claims, email, email_verified };
  } catch (fault) {
    logFault(app, fault);
    throw refusalFor(fault);
  }
}
