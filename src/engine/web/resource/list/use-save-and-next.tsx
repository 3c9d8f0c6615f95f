import { Button } from '@mui/material';
import { useRef, type MouseEvent, type ReactNode } from 'react';
import { t } from '../../i18n';
import type { Shown } from '../kinds/kind';
import { useOpenNext } from './next-row';

interface SaveAndNext {
  onSaved(): void;
  /** Draws the button, if the record has a row after it. */
  saveAndNext(disabled: boolean): ReactNode;
}

export function useSaveAndNext(record: Shown | undefined, close: () => void): SaveAndNext {
  const openNext = useOpenNext(record?.id);
  /** Taken at the press, since the save may move the row. */
  const afterSave = useRef<() => void>(undefined);
  // It is no submit button, or Enter in a field would press it instead of Save.
  function press({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>): void {
    form?.requestSubmit();
    afterSave.current = openNext;
    form?.addEventListener('submit', () => (afterSave.current = undefined), { once: true });
  }
  return {
    onSaved: () => (afterSave.current ?? close)(),
    saveAndNext: (disabled) =>
      openNext && (
        <Button variant="outlined" disabled={disabled} onClick={press}>
          {t('RECORD.SAVE_AND_NEXT')}
        </Button>
      ),
  };
}
