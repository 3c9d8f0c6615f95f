import { Box, Button } from '@mui/material';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useEvent, useListContext } from 'react-admin';
import { useAction } from '../../../data/use-action';
import { t } from '../../../i18n';
import type { Shown } from '../../kinds/kind';
import { useMay, useScreen } from '../../screen';
import { deleteWarningOf } from '../delete-warning';
import { useSelectedRecords } from './use-selection';

const BulkDialog = lazy(() => import('./BulkDialog'));

/** It floats over the rows and comes to rest below the pager, so it moves no row and hides no button. */
const BAR_STYLE = {
  position: 'sticky',
  bottom: 16,
  zIndex: 1050,
  mx: 'auto',
  mt: 1.5,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 0.5,
  width: 'max-content',
  maxWidth: '100%',
  px: 2,
  py: 0.75,
  boxShadow: 6,
};

/** What can be done to the selected rows. A selection lasts across pages, and ends with a change of the filters. */
export function BulkBar(): ReactNode {
  const { entity } = useScreen();
  const may = useMay(entity);
  const { selectedIds, onSelect, filterValues } = useListContext<Shown>();
  const [dialog, setDialog] = useState<{ action: 'update' | 'delete'; records: Shown[]; warning?: string }>();
  const clear = useEvent(() => selectedIds.length > 0 && onSelect([]));
  const filters = JSON.stringify(filterValues);
  useEffect(() => void clear(), [filters, clear]);
  const readSelected = useSelectedRecords();
  // As a form does, it starts from the rows as they are now, so a retry does not meet the same refusal.
  const { run: begin } = useAction(async (action: 'update' | 'delete') => {
    const records = await readSelected();
    const ids = records.map(({ id }) => id);
    if (ids.length > 0)
      setDialog({ action, records, warning: action === 'delete' ? await deleteWarningOf(entity, ids) : undefined });
  });
  const close = (): void => {
    setDialog(undefined);
    // The button that opened the dialog has gone with the selection.
    if (selectedIds.length === 0) setTimeout(() => document.getElementById('main')?.focus({ preventScroll: true }));
  };
  return (
    <>
      {selectedIds.length > 0 && (
        <Box className="panel" role="group" aria-label={t('BULK.SELECTION')} sx={BAR_STYLE}>
          <Box role="status" sx={{ mr: 1 }}>
            {t('BULK.SELECTED', { smart_count: selectedIds.length })}
          </Box>
          {may('update') && <Button onClick={() => void begin('update')}>{t('ACTION.EDIT')}</Button>}
          {may('delete') && (
            <Button color="error" onClick={() => void begin('delete')}>
              {t('ACTION.DELETE')}
            </Button>
          )}
          <Button color="inherit" onClick={clear}>
            {t('BULK.UNSELECT')}
          </Button>
        </Box>
      )}
      <Suspense>{dialog && <BulkDialog {...dialog} onClose={close} />}</Suspense>
    </>
  );
}
