/** The WebAuthn ceremonies. The library is large, and loads when the first key is used. */
import type { AuthenticationResponseJSON, RegistrationResponseJSON, WebAuthnCredential } from '@simplewebauthn/server';
import { invalid, type Call, type Stored } from 'haven-console/server';

type Caller = Pick<Call, 'app' | 'request'>;
type Key = Stored<'securityKey'>;
export type Options = Record<string, unknown> & { challenge: string };

const library = (): Promise<typeof import('@simplewebauthn/server')> => import('@simplewebauthn/server');

/** A key is bound to the console's host name, which is only ever one that the operator has set. */
function siteOf({ app, request }: Caller): { origin: string; rpID: string } {
  const { PUBLIC_URL, ALLOWED_ORIGINS } = app.settings;
  const own = new URL(app.url).origin;
  const { origin = own } = request.headers;
  const isLocal = !PUBLIC_URL && /^http:\/\/localhost:\d+$/.test(origin) && URL.canParse(origin);
  if (!isLocal && ![own, ...ALLOWED_ORIGINS].includes(origin))
    throw invalid({ msg: 'KEYS_NEED_OWN_ADDRESS', args: { url: app.url } });
  return { origin, rpID: new URL(origin).hostname };
}

const credentialOf = ({ credentialId, publicKey, counter, transports }: Key): WebAuthnCredential => ({
  id: credentialId,
  publicKey: new Uint8Array(Buffer.from(publicKey, 'base64url')),
  counter,
  transports: JSON.parse(transports) as WebAuthnCredential['transports'],
});

const descriptorOf = (key: Key): Pick<WebAuthnCredential, 'id' | 'transports'> => {
  const { id, transports } = credentialOf(key);
  return { id, transports };
};

/** The key is the second factor, so it need not ask for a PIN as well. */
export async function registrationOptions(call: Caller, user: Stored<'user'>, existing: Key[]): Promise<Options> {
  const options = await (
    await library()
  ).generateRegistrationOptions({
    rpID: siteOf(call).rpID,
    rpName: call.app.settings.GROUP_NAME,
    userName: user.email,
    userDisplayName: `${user.firstName} ${user.lastName}`,
    userID: new Uint8Array(Buffer.from(call.app.keys.sign('webauthn-user', String(user.id)), 'base64url')),
    excludeCredentials: existing.map(descriptorOf),
    authenticatorSelection: { residentKey: 'discouraged', userVerification: 'discouraged' },
  });
  return { ...options };
}

export async function authenticationOptions(call: Caller, key: Key): Promise<Options> {
  const options = await (
    await library()
  ).generateAuthenticationOptions({
    rpID: siteOf(call).rpID,
    allowCredentials: [descriptorOf(key)],
    userVerification: 'discouraged',
  });
  return { ...options };
}

function expectation(call: Caller, expectedChallenge: string) {
  const { origin, rpID } = siteOf(call);
  return { expectedChallenge, expectedOrigin: origin, expectedRPID: rpID, requireUserVerification: false };
}

/** The key to store, or nothing if the answer does not hold. */
export async function verifiedRegistration(
  call: Caller,
  challenge: string,
  answer: unknown,
): Promise<Pick<Key, 'credentialId' | 'publicKey' | 'counter' | 'transports'> | undefined> {
  const verified = await (
    await library()
  )
    .verifyRegistrationResponse({ ...expectation(call, challenge), response: answer as RegistrationResponseJSON })
    .catch(() => undefined);
  if (!verified?.verified) return undefined;
  const { id, publicKey, counter, transports } = verified.registrationInfo.credential;
  const named = [transports].flat().filter((name) => typeof name === 'string' && name.length <= 20);
  return {
    credentialId: id,
    publicKey: Buffer.from(publicKey).toString('base64url'),
    counter,
    transports: JSON.stringify(named.slice(0, 8)),
  };
}

/** The key's new signature count, or nothing if the answer does not hold. A count that fell means a cloned key. */
export async function verifiedCounter(
  call: Caller,
  challenge: string,
  answer: unknown,
  key: Key,
): Promise<number | undefined> {
  const response = answer as AuthenticationResponseJSON;
  const verified = await (
    await library()
  )
    .verifyAuthenticationResponse({ ...expectation(call, challenge), response, credential: credentialOf(key) })
    .catch(() => undefined);
  return verified?.verified ? verified.authenticationInfo.newCounter : undefined;
}
