import { Box, Button, DialogActions, DialogContent, TextField, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { entryLinks, shareEntry } from '../../../generated/client';
import { ApiError } from '../../data/api-error';
import { issueText, toastError } from '../../data/errors';
import { t } from '../../i18n';
import { localTime } from '../../i18n/format';
import { LoadFailure } from '../../ui/EmptyState';
import { Modal } from '../../ui/Modal';
import { SharedLinkCard } from './SharedLinkCard';

const WEEK_MS = 7 * 24 * 3600 * 1000;

export default function ShareDialog({ record, onClose }: { record: { id: number }; onClose(): void }): ReactNode {
  const [expiry, setExpiry] = useState(() => localTime(new Date(Date.now() + WEEK_MS).toISOString()).slice(0, 16));
  const [notes, setNotes] = useState('');
  const links = useQuery({
    queryKey: ['sharedLinks', record.id],
    queryFn: async ({ signal }) => (await entryLinks(record.id, { signal })).response,
  });
  const create = useMutation({
    mutationFn: () => shareEntry(record.id, { expiryTime: new Date(expiry).toJSON() ?? expiry, notes }),
    onSuccess: () => links.refetch().then(() => setNotes('')),
    onError: (error) => (error instanceof ApiError && error.issues[0]?.param ? undefined : toastError(error)),
  });
  const stateOf = (param: string, hint?: string): { error: boolean; helperText?: string } => {
    const issue = create.error instanceof ApiError && create.error.issues.find((one) => one.param === param);
    return { error: Boolean(issue), helperText: issue ? issueText(issue) : hint };
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    create.mutate();
  };
  return (
    <Modal title={t('SHARE.TITLE')} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', alignContent: 'start', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
        <Typography color="textSecondary">{t('SHARE.HINT')}</Typography>
        <Box component="form" noValidate onSubmit={submit} onChange={create.reset} sx={{ display: 'grid', gap: 2 }}>
          <TextField
            required
            type="datetime-local"
            label={t('SHARE.EXPIRY')}
            value={expiry}
            onChange={({ target }) => setExpiry(target.value)}
            slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '9999-12-31T23:59' } }}
            {...stateOf('expiryTime')}
          />
          <TextField
            multiline
            minRows={2}
            label={t('SHARED.NOTES')}
            value={notes}
            onChange={({ target }) => setNotes(target.value)}
            {...stateOf('notes', t('SHARE.NOTES_HINT'))}
          />
          <Button type="submit" variant="contained" disabled={create.isPending} sx={{ justifySelf: 'end' }}>
            {t('SHARE.CREATE')}
          </Button>
        </Box>
        {links.error && <LoadFailure error={links.error} retry={links.refetch} />}
        {links.data?.map((link) => (
          <SharedLinkCard key={link.id} entryId={record.id} link={link} onChanged={links.refetch} />
        ))}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </Modal>
  );
}
