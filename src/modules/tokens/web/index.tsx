import { revokeServiceToken } from 'haven-console/client';
import {
  confirmedAction,
  customize,
  RecordDetails,
  signal,
  useSignal,
  type Feature,
  type Records,
} from 'haven-console/web';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';

const TokenDialog = lazy(() => import('./TokenDialog'));

const made = signal<Records['serviceToken'] | undefined>(undefined);
const forget = (): void => made.set(undefined);

/** Outside the form, which closes once it has saved. */
function DialogHost(): ReactNode {
  const record = useSignal(made);
  useEffect(() => forget, []);
  return <Suspense>{record && <TokenDialog record={record} onClose={forget} />}</Suspense>;
}

const tokens: Feature = {
  background: [DialogHost],
  customizations: [
    customize('serviceToken', {
      Details: RecordDetails,
      afterSave: (saved) => made.set(saved),
      deleteWarning: 'SERVICE_TOKEN.DELETE_WARNING',
      rowActions: [
        confirmedAction('serviceToken', {
          label: 'SERVICE_TOKEN.REVOKE',
          body: 'SERVICE_TOKEN.REVOKE_ASK',
          permission: 'serviceToken.delete',
          danger: true,
          when: ({ status }) => status === 'active' || status === 'suspended',
          change: ({ id }) => revokeServiceToken(id),
        }),
      ],
    }),
  ],
};

export default { tokens };
