import type { Feature } from 'haven-console/server';
import { expiringSoon, listedConcern } from '../../identity/server';

export const attention: Feature = {
  attention: [
    listedConcern({
      kind: 'expiringLicenses',
      text: 'Licenses that expire within 30 days: %{subject}',
      entity: 'license',
      filter: () => expiringSoon('expiryDate', 'date'),
      renewedBy: 'expiryDate',
    }),
  ],
};
