import { withOperations } from '../../core/feature';
import { apiDocument } from '../../http/description';

export const system = withOperations('system', {
  handlers: {
    checkServer: async () => undefined,
    apiDescription: async () => apiDocument,
  },
});
