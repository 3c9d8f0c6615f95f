import { createPrivateKey, createPublicKey, generateKeyPairSync, randomUUID } from 'node:crypto';
import { keptKey, roleOf, type App, type Schemas, type Stored } from 'haven-console/server';
import { calculateJwkThumbprint, exportJWK, jwtVerify, SignJWT, type JWK, type JWTPayload } from 'jose';
import type { Platform } from './platforms';

const ALGORITHM = 'ES256';

/** It proves who has just arrived. The platform keeps a session of its own from there. */
const TOKEN_SECONDS = 300;

const signingKey = keptKey(
  'sso-signing',
  async () => generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey,
  async (pem) => {
    const publicKey = createPublicKey(pem);
    const jwk = await exportJWK(publicKey);
    const published = { ...jwk, kid: await calculateJwkThumbprint(jwk), alg: ALGORITHM, use: 'sig' };
    return { privateKey: createPrivateKey(pem), publicKey, published };
  },
);

export const publishedKey = async (app: App): Promise<JWK> => (await signingKey(app)).published;

export function platformUser(
  app: App,
  { id, firstName, lastName, email, roleId }: Stored<'user'>,
): Schemas['PlatformUser'] {
  return { id, firstName, lastName, email, role: roleOf(app.catalog.access.roles, roleId) };
}

/** Signed with a key that no route of the console accepts. */
export async function signPlatformToken(
  app: App,
  user: Stored<'user'>,
  loginId: number,
  platform: Platform,
): Promise<string> {
  const { privateKey, published } = await signingKey(app);
  const { id, ...person } = platformUser(app, user);
  const expires = Math.floor(Date.now() / 1000) + TOKEN_SECONDS;
  return new SignJWT({ ...person, sid: loginId, portal: platform.guid, expires })
    .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT', kid: published.kid })
    .setIssuer(app.url)
    .setSubject(String(id))
    .setAudience(platform.redirectUrl)
    .setJti(randomUUID())
    .setIssuedAt()
    .setExpirationTime(expires)
    .sign(privateKey);
}

export async function verifyPlatformToken(app: App, token: string, audience?: string): Promise<JWTPayload | undefined> {
  const { publicKey } = await signingKey(app);
  return (await jwtVerify(token, publicKey, { algorithms: [ALGORITHM], audience }).catch(() => undefined))?.payload;
}
