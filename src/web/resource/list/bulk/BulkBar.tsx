import { Box, Button } from '@mui/material';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useEvent, useListContext } from 'react-admin';
import { t } from '../../../i18n';
import type { Shown } from '../../kinds/kind';
import { useMay, useScreen } from '../../screen';

const BulkDialog = lazy(() => import('./BulkDialog'));

/** It floats, so that ticking a row moves none. */
const BAR_STYLE = {
  position: 'fixed',
  bottom: 16,
  left: '50%',
  zIndex: 1050,
  translate: '-50%',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 0.5,
  width: 'max-content',
  maxWidth: 'calc(100vw - 24px)',
  px: 2,
  py: 0.75,
  boxShadow: 6,
};

/** What can be done to the selected rows. A selection lasts across pages, and ends with a change of the filters. */
export function BulkBar(): ReactNode {
  const may = useMay(useScreen().entity);
  const { data, selectedIds, onSelect, filterValues } = useListContext<Shown>();
  const [seen] = useState(() => new Map<unknown, Shown>());
  const [dialog, setDialog] = useState<{ action: 'update' | 'delete'; records: Shown[] }>();
  const clear = useEvent(() => selectedIds.length > 0 && onSelect([]));
  const filters = JSON.stringify(filterValues);
  useEffect(() => void clear(), [filters, clear]);
  useEffect(
    () => data?.forEach((record) => selectedIds.includes(record.id) && seen.set(record.id, record)),
    [data, selectedIds, seen],
  );
  const begin = (action: 'update' | 'delete'): void =>
    setDialog({ action, records: selectedIds.flatMap((id) => seen.get(id) ?? []) });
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
          {may('update') && <Button onClick={() => begin('update')}>{t('ACTION.EDIT')}</Button>}
          {may('delete') && (
            <Button color="error" onClick={() => begin('delete')}>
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
