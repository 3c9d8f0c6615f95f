import { withOperations } from '../../core/feature';
import { createExportLink, downloadExport, exportProgress, sweepExportLinks } from './export-links';

export const transfer = withOperations('transfer', {
  handlers: { createExportLink, exportProgress, downloadExport },
  jobs: [{ name: 'export-links', everySeconds: 3600, run: sweepExportLinks }],
});
