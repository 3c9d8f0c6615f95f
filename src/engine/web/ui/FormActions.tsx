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
  /** Further buttons, before the main one. */
  children?: ReactNode;
}

export function FormActions({
  submitLabel = t('ACTION.SAVE'),
  disabled,
  isLocked,
  onAbort,
  onReset,
  children,
}: FormActionsProps): ReactNode {
  const abort = useGuardedClose(onAbort);
  return (
    <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
      {onReset && (
        <Button color="inherit" disabled={isLocked} onClick={onReset} sx={{ mr: 'auto' }}>
          {t('ACTION.RESET')}
        </Button>
      )}
      <Button onClick={abort}>{t('ACTION.ABORT')}</Button>
      {children}
      <Button type="submit" variant="contained" disabled={disabled}>
        {submitLabel}
      </Button>
    </DialogActions>
  );
}
