import { Button, DialogActions } from '@mui/material';
import type { ReactNode } from 'react';
import { t } from '../i18n';
import { useGuardedClose } from './unsaved';

interface FormActionsProps {
  submitLabel?: string;
  disabled?: boolean;
  /** The form is saving, so it cannot be reset. */
  isLocked?: boolean;
  onAbort(): void;
  onReset?(): void;
}

export function FormActions({
  submitLabel = t('ACTION.SAVE'),
  disabled,
  isLocked,
  onAbort,
  onReset,
}: FormActionsProps): ReactNode {
  const abort = useGuardedClose(onAbort);
  return (
    <DialogActions>
      {onReset && (
        <Button color="inherit" disabled={isLocked} onClick={onReset} sx={{ mr: 'auto' }}>
          {t('ACTION.RESET')}
        </Button>
      )}
      <Button onClick={abort}>{t('ACTION.ABORT')}</Button>
      <Button type="submit" variant="contained" disabled={disabled}>
        {submitLabel}
      </Button>
    </DialogActions>
  );
}
