import { findField } from '../../../contract/catalog';
import { demand } from '../../access/actor';
import { actorOfGrant } from '../../access/signed-urls';
import { notFound } from '../../core/failure';
import { withOperations } from '../../core/feature';
import { readerFor } from '../../core/work';
import { sendFile, startsDownload } from '../../http/send-file';
import { filePath } from '../../resource/present';
import { findRow, reachable } from '../../resource/read';
import { filesIn } from '../../resource/rows';
import { rulesOf } from '../../resource/rules';
import { sweepStrayFiles } from '../../resource/stored-files';
import { sweepTrash } from '../../resource/trash';

export const files = withOperations('files', {
  handlers: {
    async downloadFile(call) {
      const { app, params, query } = call;
      const actor = await actorOfGrant(call, filePath(params.entity, params.id, params.field, params.key), query.grant);
      const [reader, entity] = [readerFor(app, actor), call.app.entity(params.entity)];
      const row = await findRow(reader, entity, params.id, reachable(reader, entity));
      // One's own files, such as an avatar, need no right to the module.
      if (row[entity.scope?.owner ?? ''] !== actor.userId) demand(actor, `${entity.module}.read`);
      const { readPermission } = findField(entity, params.field) ?? {};
      if (readPermission) demand(actor, readPermission);
      const file = filesIn(row[params.field]).find(({ key }) => key === params.key);
      if (!file) throw notFound();
      const isThumbnail = Boolean(query.thumbnail && file.thumbnail);
      if (startsDownload(call.request))
        for (const rules of rulesOf(app, entity)) await rules.beforeDownload?.({ reader, row, isThumbnail });
      return sendFile(
        call,
        query.thumbnail && file.thumbnail
          ? { ...file, ...file.thumbnail, name: 'thumbnail.webp', type: 'image/webp' }
          : file,
      );
    },
  },
  jobs: [
    { name: 'trash', everySeconds: 3600, run: sweepTrash },
    { name: 'stray-files', everySeconds: 24 * 3600, run: sweepStrayFiles },
  ],
});
