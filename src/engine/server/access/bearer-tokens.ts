import type { FastifyRequest } from 'fastify';
import { jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { perApp, type App } from '../core/app';
import { unauthenticated } from '../core/failure';
import { memo } from '../core/memo';
import { actorOfHolder, type Actor } from './actor';

/** Each purpose has a key of its own, so a token never opens what it was not made for. */
export function signToken(app: App, purpose: string, claims: JWTPayload, expiresAt: Date): Promise<string> {
  const expires = Math.floor(expiresAt.getTime() / 1000);
  return new SignJWT({ ...claims, expires })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setAudience(purpose)
    .setIssuedAt()
    .setExpirationTime(expires)
    .sign(app.keys.present.key(`token:${purpose}`));
}

/** Nothing, for a token that is forged, expired or of another purpose. */
export async function verifyToken(app: App, purpose: string, token: string): Promise<JWTPayload | undefined> {
  const options = { algorithms: ['HS256'], audience: purpose };
  const verified = await jwtVerify(token, app.keys.present.key(`token:${purpose}`), options).catch(() => undefined);
  return verified?.payload;
}

export const CONSOLE_TOKEN = 'console';

/** A signature is checked once for each token. Its expiry, and its login, are checked on every request. */
const verified = perApp(() => memo<Promise<JWTPayload | undefined>>(2000));

const bearers = perApp(({ features }) => features.flatMap((feature) => Object.entries(feature.bearers ?? {})));

export async function actorOfBearer(app: App, request: FastifyRequest): Promise<Actor> {
  const { authorization } = request.headers;
  if (!authorization) throw unauthenticated('MISSING_AUTHORIZATION_HEADER');
  const token = /^Bearer (\S+)$/i.exec(authorization)?.[1];
  if (!token) throw unauthenticated('BEARER_FORMAT_REQUIRED');
  for (const [prefix, find] of bearers(app)) if (token.startsWith(prefix)) return find(app, token, request);
  const claims = await verified(app)(token, () => verifyToken(app, CONSOLE_TOKEN, token));
  const actor =
    claims && (claims.exp ?? 0) * 1000 > Date.now() && (await actorOfHolder(app, 'login', Number(claims.sid)));
  if (!actor) throw unauthenticated();
  return actor;
}
