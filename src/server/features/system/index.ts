import { ROLE, roleOf } from '../../../contract/roles';
import { withOperations } from '../../core/feature';
import { apiDocument } from '../../http/description';
import { PlainList } from '../../resource/plain-list';

const ROLES = new PlainList({ id: 'integer', roleName: 'text' });

export const system = withOperations('system', {
  handlers: {
    checkServer: async () => undefined,
    listRoles: async ({ query }) => ROLES.page(query, Object.values(ROLE).map(roleOf)),
    apiDescription: async () => apiDocument,
  },
});
