import { ROLE, roleOf } from '../../../contract/roles';
import { withOperations } from '../../core/feature';
import { apiDocument } from '../../http/description';
import { sweepReceipts } from '../../http/receipts';
import { PlainList } from '../../resource/plain-list';
import { showRefusalsAsPages } from './refusal-pages';

const ROLES = new PlainList({ id: 'integer', roleName: 'text' });

export const system = withOperations('system', {
  handlers: {
    checkServer: async () => undefined,
    listRoles: async ({ query }) => ROLES.page(query, Object.values(ROLE).map(roleOf)),
    apiDescription: async () => apiDocument,
  },
  http: showRefusalsAsPages,
  jobs: [{ name: 'old-receipts', everySeconds: 3600, run: sweepReceipts }],
});
