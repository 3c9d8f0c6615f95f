import type { FastifyRequest } from 'fastify';
import { addressOf, ANONYMOUS, forbidden, located, unauthenticated, type Actor, type App } from 'haven-console/server';
import { assertAllowedAddress } from '../whitelist/addresses';
import { clientIdOf } from './accounts';
import { digestOf } from './keys';

/** A machine acts for its client and holds no module's permission: each of its calls checks what it may reach. */
export async function actorOfApiKey(app: App, request: FastifyRequest): Promise<Actor> {
  const key = request.headers['x-api-key'];
  if (!key) throw unauthenticated('MISSING_API_KEY');
  const digest = digestOf(app, String(key));
  const client = await app.store.db
    .selectFrom('client')
    .select(['id', 'name', 'isFreeze', 'apiKeyExpiresAt', 'apiKeyDigest'])
    .where((eb) => eb('apiKeyDigest', '=', digest).or('previousKeyDigest', '=', digest))
    .executeTakeFirst();
  if (!client) throw unauthenticated('INVALID_API_KEY');
  const isInForce = client.apiKeyDigest === digest;
  const name = `${client.name} (${isInForce ? 'API key' : 'previous API key'})`;
  // The event of a refusal says whose key it was. The actor holds no right until every check has passed.
  request.actor = located(app, request, { ...ANONYMOUS, name });
  if (!isInForce) throw unauthenticated('INVALID_API_KEY');
  if ((client.apiKeyExpiresAt ?? '') <= new Date().toISOString()) throw unauthenticated('API_KEY_EXPIRED');
  if (client.isFreeze) throw forbidden('CLIENT_FROZEN');
  await assertAllowedAddress(app.store.db, client.id, addressOf(request));
  return { ...ANONYMOUS, scope: 'client', scopeKeys: { client: client.id }, name };
}

export const isMachine = (actor: Actor): boolean => actor.userId === null && clientIdOf(actor) !== null;
