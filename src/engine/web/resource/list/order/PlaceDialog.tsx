import { Box, Button, DialogContent, TextField } from '@mui/material';
import { useState, type FormEvent, type ReactNode } from 'react';
import { issueText } from '../../../data/errors';
import { t } from '../../../i18n';
import { formatNumber } from '../../../i18n/format';
import { FormActions } from '../../../ui/FormActions';
import { Modal } from '../../../ui/Modal';
import type { Shown } from '../../kinds/kind';
import { nameOf } from '../../record-name';
import { useScreen } from '../../screen';

interface PlaceDialogProps {
  record: Shown;
  /** Where it is now, from 1. */
  position: number;
  total: number;
  onMove(position: number): void;
  onClose(): void;
}

export function PlaceDialog({ record, position, total, onMove, onClose }: PlaceDialogProps): ReactNode {
  const { entity } = useScreen();
  const [typed, setTyped] = useState(String(position));
  const isValid = /^\s*\d+\s*$/.test(typed) && Number(typed) >= 1 && Number(typed) <= total;
  function move(to: number): void {
    onClose();
    onMove(to);
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isValid) move(Number(typed));
  }
  return (
    <Modal
      title={t('LIST.ACTION_ON', { action: t('ORDER.MOVE'), name: nameOf(entity, record) })}
      width="xs"
      onClose={onClose}
    >
      <Box component="form" noValidate onSubmit={submit} sx={{ display: 'contents' }}>
        <DialogContent>
          <TextField
            autoFocus
            fullWidth
            autoComplete="off"
            label={t('ORDER.POSITION')}
            value={typed}
            error={!isValid}
            helperText={
              isValid
                ? t('ORDER.NOW_AT', { position: formatNumber(position), total: formatNumber(total) })
                : issueText({ msg: 'OUT_OF_RANGE', args: { min: 1, max: total } })
            }
            onChange={({ target }) => setTyped(target.value)}
            onFocus={({ target }) => target.select()}
            slotProps={{ htmlInput: { inputMode: 'numeric' } }}
            sx={{ my: 1 }}
          />
          <Button onClick={() => move(1)}>{t('ORDER.TO_START')}</Button>
          <Button onClick={() => move(total)}>{t('ORDER.TO_END')}</Button>
        </DialogContent>
        <FormActions submitLabel={t('ORDER.MOVE')} disabled={!isValid} onAbort={onClose} />
      </Box>
    </Modal>
  );
}
