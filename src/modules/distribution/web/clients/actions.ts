import { regenerateApiKey, restorePreviousApiKey, setClientFrozen, setWhitelistSetting } from 'haven-console/client';
import { confirmedAction, copyText, type Records, type RowAction } from 'haven-console/web';
import { lazy } from 'react';
import { regenerationText, restorationText } from './key-texts';

const freezing = (isFreeze: boolean, label: string, body: string): RowAction<Records['client']> =>
  confirmedAction('client', {
    label,
    body,
    danger: isFreeze,
    permission: 'client.lock',
    when: (client) => Boolean(client.isFreeze) !== isFreeze,
    change: ({ id }) => setClientFrozen(id, { isFreeze }),
  });

const whitelisting = (whitelistEnabled: boolean, label: string, body: string): RowAction<Records['client']> =>
  confirmedAction('client', {
    label,
    body,
    permission: 'client.verify',
    when: (client) => Boolean(client.whitelistEnabled) !== whitelistEnabled,
    change: ({ id }) => setWhitelistSetting(id, { whitelistEnabled }),
  });

export const clientActions: RowAction<Records['client']>[] = [
  { label: 'CLIENT.COPY_KEY', permission: 'client.embed', run: ({ apiKey }) => copyText(apiKey ?? '') },
  confirmedAction('client', {
    label: 'CLIENT.REGENERATE_KEY',
    body: regenerationText,
    danger: true,
    permission: 'client.verify',
    change: ({ id }) => regenerateApiKey(id),
  }),
  confirmedAction('client', {
    label: 'CLIENT.RESTORE_KEY',
    body: restorationText,
    danger: true,
    permission: 'client.verify',
    // Another backend does not say whether there is one.
    when: ({ previousKeyExpiresAt }) => previousKeyExpiresAt !== null,
    change: ({ id }) => restorePreviousApiKey(id),
  }),
  { label: 'CLIENT.KEY_VALIDITY', permission: 'client.verify', Dialog: lazy(() => import('./ValidityDialog')) },
  whitelisting(true, 'CLIENT.WHITELIST_ON', 'CLIENT.WHITELIST_ON_BODY'),
  whitelisting(false, 'CLIENT.WHITELIST_OFF', 'CLIENT.WHITELIST_OFF_BODY'),
  freezing(true, 'CLIENT.FREEZE', 'CLIENT.FREEZE_BODY'),
  freezing(false, 'CLIENT.UNFREEZE', 'CLIENT.UNFREEZE_BODY'),
];
