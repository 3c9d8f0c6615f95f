import { withOperations } from '../../core/feature';
import { sweepFormerValues } from '../../resource/import/former-values';
import { settleLeftovers } from '../../resource/import/staging';
import { importTask, previewTask, tidyImports } from '../../resource/import/task-kinds';
import { restoreRecord } from '../../resource/long-restore';
import { deleteForGood, listTrash } from '../../resource/trash-list';
import { writeToTheEnd } from '../../tasks';
import { askedEntity } from './asked-entity';
import { createExportLink, downloadExport, exportProgress, sweepExportLinks } from './export-links';

/** The calls that serve all entities alike, and so name theirs. The engine demands that entity's permission. */
export const transfer = withOperations('transfer', {
  handlers: {
    createExportLink,
    exportProgress,
    downloadExport,

    listTrash: async (call) => listTrash(call, askedEntity(call, call.params.entity), call.query),
    deleteFromTrash: (call) =>
      writeToTheEnd(call, (work) => deleteForGood(work, askedEntity(call, call.params.entity), call.params.id)),
    restoreFromTrash: (call) =>
      writeToTheEnd(call, (work) => restoreRecord(work, askedEntity(call, call.params.entity), call.params.id)),
  },
  tasks: [importTask, previewTask],
  // After a crash, rows that were shown have their events before the first request.
  start: (app) => settleLeftovers(app, 'shown'),
  jobs: [
    { name: 'export-links', everySeconds: 3600, run: sweepExportLinks },
    { name: 'imports', everySeconds: 60, run: tidyImports },
    { name: 'former-values', everySeconds: 3600, run: sweepFormerValues },
  ],
});
