import { createPrivateKey, createPublicKey, generateKeyPairSync, randomUUID, type KeyObject } from 'node:crypto';
import { keptKey, roleOf, type App, type Schemas, type Stored } from 'haven-console/server';
import {
  calculateJwkThumbprint,
  createLocalJWKSet,
  exportJWK,
  jwtVerify,
  SignJWT,
  type JWK,
  type JWTPayload,
} from 'jose';
import type { Platform } from './platforms';

const ALGORITHM = 'ES256';

/** It proves who has just arrived. The platform keeps a session of its own from there. */
const TOKEN_SECONDS = 300;

export const SIGNING_KEY = 'sso-signing';

/** How long the key from before a rotation is still published. It only has to outlast its last tokens. */
const OVERLAP_MS = 60 * 60 * 1000;

async function loadKey(pem: string): Promise<{ privateKey: KeyObject; published: JWK }> {
  const jwk = await exportJWK(createPublicKey(pem));
  const published = { ...jwk, kid: await calculateJwkThumbprint(jwk), alg: ALGORITHM, use: 'sig' };
  return { privateKey: createPrivateKey(pem), published };
}

const signingKey = keptKey(
  SIGNING_KEY,
  async () => generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey,
  loadKey,
);

export async function publishedKeys(app: App): Promise<JWK[]> {
  const retired = await app.keys.retired(SIGNING_KEY, new Date(Date.now() - OVERLAP_MS));
  return (await Promise.all([signingKey(app), ...retired.map(loadKey)])).map(({ published }) => published);
}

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
  const keys = createLocalJWKSet({ keys: await publishedKeys(app) });
  return (await jwtVerify(token, keys, { algorithms: [ALGORITHM], audience }).catch(() => undefined))?.payload;
}
