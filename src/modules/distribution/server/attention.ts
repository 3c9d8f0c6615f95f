import type { Feature } from 'haven-console/server';
import { expiringSoon, listedConcern } from '../../identity/server';

export const attention: Feature = {
  attention: [
    listedConcern({
      kind: 'expiringApiKeys',
      text: 'API keys that expire within 30 days: %{subject}',
      entity: 'client',
      filter: () => expiringSoon('apiKeyExpiresAt', 'dateTime'),
      renewedBy: 'apiKeyExpiresAt',
    }),
  ],
};
