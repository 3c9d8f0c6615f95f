import { Box, Button } from '@mui/material';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useEvent, useListContext } from 'react-admin';
import { MAX_BULK_ROWS } from '../../../../contract/bulk';
import { takesListOption } from '../../../data/list-options';
import { endpoint } from '../../../data/transport';
import { useAction } from '../../../data/use-action';
import { t } from '../../../i18n';
import { formatNumber } from '../../../i18n/format';
import { toast } from '../../../ui/toast';
import type { Shown } from '../../kinds/kind';
import { useMay, useScreen } from '../../screen';
import { deleteAllWarningOf, deletionOf } from '../delete-warning';
import type { Publishing } from '../publish-actions';
import { useListParameters } from '../use-list-parameters';
import type { Matching } from './AllMatchingDialog';
import type { Picked } from './BulkDialog';
import { useAllMatching } from './use-all-matching';
import { useSelectedRecords } from './use-selection';

const AllMatchingDialog = lazy(() => import('./AllMatchingDialog'));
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
  const { selectedIds, onSelect, filterValues, data = [], total = 0 } = useListContext<Shown>();
  const [dialog, setDialog] = useState<Picked | Matching>();
  const { isAll, selectAll } = useAllMatching();
  const matching = useListParameters();
  const hasMore = total > Math.max(data.length, selectedIds.length);
  const offersAll = !isAll && hasMore && (may('update') || may('delete')) && takesListOption(endpoint(), 'bulk');
  const counted = { smart_count: total, count: formatNumber(total) };
  const clear = useEvent(() => selectedIds.length > 0 && onSelect([]));
  const filters = JSON.stringify(filterValues);
  useEffect(() => void clear(), [filters, clear]);
  const readSelected = useSelectedRecords();
  // As a form does, it starts from the rows as they are now, so a retry does not meet the same refusal.
  const { run: begin } = useAction(async (action: 'update' | 'delete', publishing?: Publishing) => {
    if (isAll) {
      if (total > MAX_BULK_ROWS)
        return toast('error', t('API.TOO_MANY_IN_BATCH', { max: formatNumber(MAX_BULK_ROWS) }));
      const parameters = entity.list.dialect === 'simple-rest' ? { filter: JSON.stringify(matching) } : matching;
      const warning = action === 'delete' ? await deleteAllWarningOf(entity, parameters) : undefined;
      return setDialog({ action, publishing, parameters, count: total, warning });
    }
    const records = await readSelected();
    const ids = records.map(({ id }) => id);
    if (ids.length > 0)
      setDialog({
        action,
        publishing,
        records,
        warning: action === 'delete' ? (await deletionOf(entity, ids)).warning : undefined,
      });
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
            {isAll ? t('BULK.ALL_SELECTED', counted) : t('BULK.SELECTED', { smart_count: selectedIds.length })}
          </Box>
          {offersAll && (
            <Button
              onClick={({ currentTarget }) => {
                // The button goes, so the focus moves on to the first action.
                (currentTarget.nextElementSibling as HTMLElement).focus();
                selectAll();
              }}
            >
              {t('BULK.SELECT_ALL', counted)}
            </Button>
          )}
          {may('update') && <Button onClick={() => void begin('update')}>{t('ACTION.EDIT')}</Button>}
          {may('update') &&
            entity.drafts &&
            (['PUBLISH', 'UNPUBLISH'] as const).map((publishing) => (
              <Button key={publishing} onClick={() => void begin('update', publishing)}>
                {t(`PUBLICATION.${publishing}`)}
              </Button>
            ))}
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
      <Suspense>
        {dialog &&
          ('records' in dialog ? (
            <BulkDialog {...dialog} onClose={close} />
          ) : (
            <AllMatchingDialog {...dialog} onClose={close} />
          ))}
      </Suspense>
    </>
  );
}
