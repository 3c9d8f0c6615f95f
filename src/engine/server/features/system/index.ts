import { withOperations } from '../../core/feature';
import { basePathOf } from '../../http/base-path';
import { sweepReceipts } from '../../http/receipts';
import { PlainList } from '../../resource/plain-list';
import { showRefusalsAsPages } from './refusal-pages';

const ROLES = new PlainList({ id: 'integer', roleName: 'text' });

export const system = withOperations('system', {
  handlers: {
    checkServer: async () => undefined,
    listRoles: async ({ app, query }) =>
      ROLES.page(
        query,
        Object.entries(app.catalog.access.roles).map(([roleName, { id }]) => ({ id, roleName })),
      ),
    apiDescription: async ({ app }) => ({ ...app.description, servers: [{ url: basePathOf(app.settings) || '/' }] }),
  },
  http: showRefusalsAsPages,
  jobs: [{ name: 'old-receipts', everySeconds: 3600, run: sweepReceipts }],
});
