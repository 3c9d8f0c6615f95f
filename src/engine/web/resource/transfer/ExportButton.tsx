import ExportIcon from '@mui/icons-material/FileDownloadOutlined';
import { CircularProgress, ListItemText, MenuItem } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useListContext } from 'react-admin';
import type { Schemas } from '../../../contract/generated';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { useSignal } from '../../ui/signal';
import { deferred } from '../../ui/deferred';
import { TransferButton } from './TransferButton';
import { lackingCalls } from './optional-calls';
import { usePickedIds } from '../list/bulk/use-all-matching';
import { useExport } from './use-export';

export function ExportButton(): ReactNode {
  const { total = 0 } = useListContext();
  const selectedIds = usePickedIds();
  const { percent, start } = useExport();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const formats: Schemas['ExportFormat'][] = useSignal(lackingCalls).includes('export') ? ['csv'] : ['xlsx', 'csv'];
  const count = selectedIds.length || total;
  const rows = t(selectedIds.length > 0 ? 'EXPORT.SELECTED' : 'EXPORT.ALL', {
    smart_count: count,
    count: formatNumber(count),
  });
  const isRunning = percent !== undefined;
  const choose = (format: Schemas['ExportFormat']): void => {
    setAnchor(undefined);
    start(format);
  };
  return (
    <>
      <TransferButton
        label={isRunning ? t('EXPORT.RUNNING', { percent }) : t('EXPORT.TITLE')}
        aria-haspopup="menu"
        // Still focusable, so that the keyboard keeps its place while the export runs.
        aria-disabled={isRunning}
        startIcon={isRunning ? <CircularProgress size={16} aria-hidden /> : <ExportIcon />}
        onClick={({ currentTarget }) => isRunning || setAnchor(currentTarget)}
      />
      {anchor && (
        <deferred.Menu open anchorEl={anchor} onClose={() => setAnchor(undefined)}>
          {formats.map((format) => (
            <MenuItem key={format} onClick={() => choose(format)}>
              <ListItemText primary={t(`EXPORT.AS.${format}`)} secondary={rows} />
            </MenuItem>
          ))}
        </deferred.Menu>
      )}
    </>
  );
}
