import { Alert, AlertTitle, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { t } from '../../../i18n';
import { useSignal } from '../../../ui/signal';
import { useMay, useScreen } from '../../screen';
import { TypedValue } from './EditedCell';
import { focusOn } from './places';
import { setUnsaved, useSheet, type Place } from './sheet';

/** Below the rows: the keys, and every refused cell, since its row may be out of sight or on another page. */
export function SheetNotes({ cellName }: { cellName(place: Place): string }): ReactNode {
  const sheet = useSheet();
  const refused = useSignal(sheet.unsaved).filter(({ problem }) => problem);
  const { data } = useListContext();
  const mayUpdate = useMay(useScreen().entity)('update');
  return (
    <>
      {refused.length > 0 && (
        <Alert severity="error" role="group" aria-label={t('CELL.UNSAVED')} className="unsaved-cells">
          <AlertTitle>{t('CELL.UNSAVED')}</AlertTitle>
          <ul>
            {refused.map((typed) => (
              <li key={`${typed.record.id} ${typed.field.name}`}>
                <span>
                  <strong>{cellName(typed)}</strong>: <TypedValue {...typed} />
                </span>
                {data?.some(({ id }) => id === typed.record.id) && (
                  <Button size="small" color="inherit" onClick={() => focusOn(sheet, typed)}>
                    {t('CELL.SHOW')}
                  </Button>
                )}
                <Button size="small" color="inherit" onClick={() => setUnsaved(sheet, typed)}>
                  {t('CELL.DISCARD')}
                </Button>
              </li>
            ))}
          </ul>
        </Alert>
      )}
      {mayUpdate && <p className="cell-keys">{t('CELL.KEYS')}</p>}
    </>
  );
}
