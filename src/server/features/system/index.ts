import { ROLE, roleOf } from '../../../contract/roles';
import { withOperations } from '../../core/feature';
import { apiDocument } from '../../http/description';

const ROLES = Object.values(ROLE).map(roleOf);

export const system = withOperations('system', {
  handlers: {
    checkServer: async () => undefined,
    listRoles: async () => ({ rows: ROLES, count: ROLES.length }),
    apiDescription: async () => apiDocument,
  },
});
