import { readFile } from 'node:fs/promises';
import {
  changeRecord,
  entityHandlers,
  invalid,
  PlainList,
  readable,
  withOperations,
  type Records,
} from 'haven-console/server';
import { fillDemo } from './demo';
import { acceptPublicKey } from './public-key';
import { softwareRules, submoduleRules } from './rules';
import { clientsBySoftware, countOf, downloadsBySoftware } from './totals';

const PLATFORMS = new PlainList({
  softwareId: 'integer',
  platformId: 'integer',
  platform: 'text',
  architecture: 'text',
});

export const software = withOperations('software', {
  handlers: {
    async addSoftwareKey(call) {
      const { softwareId, id = softwareId, file } = call.body;
      if (id === undefined) throw invalid({ msg: 'ID_NOT_PROVIDED', param: 'id' });
      const pem = file ? await readFile(file.path, 'utf8') : call.body.publicKey;
      if (pem === undefined) throw invalid({ msg: 'REQUIRED', param: 'publicKey' });
      const publicKey = file || pem.trim() ? acceptPublicKey(pem, file ? 'file' : 'publicKey') : null;
      return changeRecord(call, 'software', id, () => ({ publicKey }));
    },

    async listSoftwarePlatforms(call) {
      const all = readable(call, call.app.entity('software')).select('id');
      const rows = await call.db
        .selectFrom('software__platformIds as link')
        .innerJoin('platform', 'platform.id', 'link.targetId')
        .select(['link.ownerId as softwareId', 'platform.id as platformId', 'name as platform', 'architecture'])
        .where('link.ownerId', 'in', all.$castTo<{ id: number }>())
        .orderBy('link.id')
        .execute();
      return PLATFORMS.page(call.query, rows);
    },

    assignPlatforms: (call) =>
      changeRecord(call, 'software', call.body.softwareId, () => ({ platformIds: [...new Set(call.body.platforms)] })),

    updateSubmoduleByBody: (call) =>
      entityHandlers.update?.(call, call.app.entity('submodule')) as Promise<Records['submodule']>,

    countClientsAndSoftware: async (call) => ({
      totalClients: await countOf(call, 'client'),
      totalSoftwares: await countOf(call, 'software'),
    }),
    clientsBySoftware,
    downloadsBySoftware,
  },
  rules: [softwareRules, submoduleRules],
  demo: { order: 40, fill: fillDemo },
});
