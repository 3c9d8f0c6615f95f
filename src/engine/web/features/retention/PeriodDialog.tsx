import { Alert, AlertTitle, Box, Button, DialogActions, DialogContent, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { entityNamed } from '../../data/catalog';
import { useAction } from '../../data/use-action';
import { labelOf, t } from '../../i18n';
import { formatDay, formatNumber } from '../../i18n/format';
import { LoadFailure } from '../../ui/EmptyState';
import { Loader } from '../../ui/Loader';
import { Modal } from '../../ui/Modal';
import { toast } from '../../ui/toast';
import { useDebounced } from '../../ui/use-debounced';
import { fetchPreview, savePeriod, type Period, type Preview } from './calls';

const MAX_DAYS = 36_500;

function Outcome({ preview: { before, count, along, toTrash } }: { preview: Preview }): ReactNode {
  const day = formatDay(before);
  if (count === 0) return <Alert severity="info">{t('RETENTION.NOTHING_YET', { day })}</Alert>;
  const others = along.map(
    (some) => labelOf(entityNamed(some.entity).label) + (some.count === null ? '' : ` (${formatNumber(some.count)})`),
  );
  return (
    <Alert severity="warning">
      <AlertTitle>{t('RETENTION.WOULD_GO', { day, count: formatNumber(count) })}</AlertTitle>
      {others.length > 0 && <div>{t('RETENTION.ALONG', { others: others.join(', ') })}</div>}
      {t(toTrash ? 'RETENTION.TO_TRASH' : 'RETENTION.FOR_GOOD')}
    </Alert>
  );
}

interface PeriodDialogProps {
  period: Period;
  onSaved(): Promise<unknown>;
  onClose(): void;
}

/** A period can be saved only once its preview is shown, and not by Enter, since a half-typed one deletes more. */
export function PeriodDialog({ period, onSaved, onClose }: PeriodDialogProps): ReactNode {
  const [typed, setTyped] = useState(String(period.days ?? ''));
  const days = typed.trim() === '' ? null : Number(typed);
  const isValid = days === null || (/^\s*\d+\s*$/.test(typed) && days >= period.minDays && days <= MAX_DAYS);
  const isSettled = useDebounced(typed, 400) === typed;
  const { data, error, refetch } = useQuery({
    queryKey: ['retention', period.kind, days],
    queryFn: ({ signal }) => fetchPreview(period.kind, days as number, signal),
    enabled: isValid && isSettled && days !== null,
    gcTime: 0,
  });
  const preview = isValid && days !== null ? data : undefined;
  const save = useAction(async () => {
    await savePeriod(period.kind, days);
    await onSaved();
    toast('success', t('RETENTION.SAVED'));
    onClose();
  });
  const deletes = Boolean(preview?.count) && days !== period.days;
  return (
    <Modal title={labelOf(period.label)} onClose={onClose}>
      <DialogContent>
        <TextField
          autoFocus
          fullWidth
          autoComplete="off"
          label={t('RETENTION.KEEP_DAYS')}
          value={typed}
          error={!isValid && isSettled}
          helperText={t('RETENTION.RANGE', { min: period.minDays, max: formatNumber(MAX_DAYS) })}
          slotProps={{ htmlInput: { inputMode: 'numeric' } }}
          sx={{ mt: 1 }}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Box sx={{ mt: 2, minHeight: 110 }}>
          {days === null && <Alert severity="info">{t('RETENTION.ALL_STAYS')}</Alert>}
          {preview && <Outcome preview={preview} />}
          {isValid && days !== null && !preview && (error ? <LoadFailure error={error} retry={refetch} /> : <Loader />)}
        </Box>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.ABORT')}</Button>
        <Button
          variant="contained"
          color={deletes ? 'error' : 'primary'}
          disabled={save.isPending || days === period.days || (days !== null && !preview)}
          onClick={() => void save.run()}
        >
          {t(deletes ? 'RETENTION.SAVE_AND_DELETE' : 'ACTION.SAVE')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
