import { randomBytes } from 'node:crypto';
import { conflict, daysFromNow, type App, type Stored } from 'haven-console/server';

type Client = Stored<'client'>;

const PURPOSE = 'client-api-key';

/** What a key is looked up by. The key itself is kept sealed, since it must be shown again. */
export const digestOf = (app: App, key: string): string => app.keys.sign(PURPOSE, key);

export const unsealed = (app: App, sealed: string): string => app.keys.unseal(PURPOSE, sealed);

/** The columns that put a new key in force. The key that `client` had becomes its previous one. */
export function newKey(app: App, days: number, client?: Client): Partial<Client> {
  const key = `hvn_${randomBytes(24).toString('hex')}`;
  return {
    apiKeyDigest: digestOf(app, key),
    sealedKey: app.keys.seal(PURPOSE, key),
    apiKeyExpiresAt: daysFromNow(days),
    previousKeyDigest: client?.apiKeyDigest ?? null,
    sealedPreviousKey: client?.sealedKey ?? null,
    previousKeyExpiresAt: client?.apiKeyExpiresAt ?? null,
  };
}

/** The two keys change places, each with its own expiry, so restoring twice undoes itself. */
export function previousKey(app: App, client: Client): Partial<Client> {
  if (!client.sealedPreviousKey) throw conflict('NO_PREVIOUS_API_KEY');
  return {
    apiKeyDigest: digestOf(app, unsealed(app, client.sealedPreviousKey)),
    sealedKey: client.sealedPreviousKey,
    apiKeyExpiresAt: client.previousKeyExpiresAt,
    previousKeyDigest: client.apiKeyDigest,
    sealedPreviousKey: client.sealedKey,
    previousKeyExpiresAt: client.apiKeyExpiresAt,
  };
}
