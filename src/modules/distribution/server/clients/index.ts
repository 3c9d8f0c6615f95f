import {
  changeRecord,
  daysFromNow,
  idsIn,
  reachedRow,
  withOperations,
  type Columns,
  type Schemas,
} from 'haven-console/server';
import { daysOfNewKey } from '../../contract/api-key';
import { createClientUser, ownCompany } from './accounts';
import { addDemoClients } from './demo';
import { newKey, previousKey } from './keys';
import { actorOfApiKey } from './machine';
import { clientRules } from './rules';

const assignmentOf = (client: Columns & { id: number }): Schemas['ClientAssignment'] => ({
  clientId: client.id,
  softwares: idsIn(client.softwareIds),
  submodules: idsIn(client.submoduleIds),
});

export const clients = withOperations('clients', {
  handlers: {
    createClientUser,
    regenerateApiKey: (call) =>
      changeRecord(call, 'client', call.params.id, (client) => {
        const apiKeyValidity = daysOfNewKey(client.apiKeyValidity);
        return { ...newKey(call.app, apiKeyValidity, client), apiKeyValidity };
      }),

    restorePreviousApiKey: (call) =>
      changeRecord(call, 'client', call.params.id, (client) => previousKey(call.app, client)),

    setApiKeyValidity: (call) =>
      changeRecord(call, 'client', call.params.id, () => ({
        apiKeyValidity: call.body.days,
        apiKeyExpiresAt: daysFromNow(call.body.days),
      })),

    setClientFrozen: (call) => changeRecord(call, 'client', call.params.id, () => ({ isFreeze: call.body.isFreeze })),

    setWhitelistSetting(call) {
      // This call's body has no fixed field, so a caller's own name for it must not read as a toggle.
      const wanted = call.body.whitelistEnabled ?? Object.values(call.body).find((value) => typeof value === 'boolean');
      return changeRecord(call, 'client', call.params.id, (client) => ({
        whitelistEnabled: wanted ?? !client.whitelistEnabled,
      }));
    },

    async assignToClient(call) {
      const { clientId, softwares, submodules } = call.body;
      const values = {
        softwareIds: softwares && [...new Set(softwares)],
        submoduleIds: submodules && [...new Set(submodules)],
      };
      return assignmentOf(await changeRecord(call, 'client', clientId, () => values));
    },

    readAssignment: async (call) => assignmentOf(await reachedRow(call, 'client', call.params.id)),
  },
  demo: { order: 1, fill: addDemoClients },
  rules: [ownCompany, clientRules],
  authenticators: { apiKey: actorOfApiKey },
});
