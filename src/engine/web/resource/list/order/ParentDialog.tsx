import { DialogActions, DialogContent, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Field } from '../../../../contract/catalog';
import { labelOf, t } from '../../../i18n';
import { Modal } from '../../../ui/Modal';
import { ReferencePicker } from '../../kinds/reference';

interface ParentDialogProps {
  field: Field;
  onPick(id: number): void;
  onClose(): void;
}

/** Asks whose rows are to be put in order. */
export default function ParentDialog({ field, onPick, onClose }: ParentDialogProps): ReactNode {
  return (
    <Modal title={t('ORDER.REORDER')} width="xs" onClose={onClose}>
      <DialogContent>
        <Typography sx={{ mb: 2 }}>{t('ORDER.CHOOSE_PARENT')}</Typography>
        <ReferencePicker
          autoFocus
          field={field}
          label={labelOf(field.label)}
          value={null}
          onChange={(id) => id !== null && onPick(id)}
        />
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.ABORT')}</Button>
      </DialogActions>
    </Modal>
  );
}
