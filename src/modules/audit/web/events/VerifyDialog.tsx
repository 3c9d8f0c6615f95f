import { Alert, AlertTitle, Button, DialogActions, DialogContent, LinearProgress, Typography } from '@mui/material';
import { eventCheckpoint, verifyEvents, type AuditResult } from 'haven-console/client';
import {
  errorTexts,
  formatNumber,
  HiddenFileInput,
  Modal,
  saveFile,
  t,
  useAction,
  useRefresh,
} from 'haven-console/web';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';

/** A collector's file can be large, and its latest checkpoint vouches for all before it. */
const READ_BYTES = 400_000;

async function verify(file: File | undefined): Promise<AuditResult> {
  return (await verifyEvents({ checkpoints: await file?.slice(-READ_BYTES).text() })).response;
}

async function downloadCheckpoint(): Promise<void> {
  const { eventId, checkpoint } = (await eventCheckpoint()).response;
  saveFile(new Blob([`${checkpoint}\n`]), `haven-checkpoint-${eventId}.txt`);
}

function Outcome({ result: { fault, checked, checkpoints, pruned } }: { result: AuditResult }): ReactNode {
  const count = formatNumber(checked);
  return fault ? (
    <Alert severity="error">
      <AlertTitle>{t(`AUDIT.FAULT.${fault.kind}`, { id: fault.eventId })}</AlertTitle>
      {t('AUDIT.WHOLE_BEFORE', { count })}
    </Alert>
  ) : (
    <Alert severity="success">
      <AlertTitle>{t('AUDIT.INTACT')}</AlertTitle>
      {t(checkpoints > 0 ? 'AUDIT.WITH_CHECKPOINT' : 'AUDIT.CHECKED', { count })}
      {pruned && ` ${t('AUDIT.PRUNED', { count: formatNumber(pruned) })}`}
    </Alert>
  );
}

export default function VerifyDialog({ onClose }: { onClose(): void }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const refresh = useRefresh();
  const { run, result, error, isPending } = useAction((file?: File) => verify(file).finally(refresh), { inline: true });
  const download = useAction(downloadCheckpoint);
  const start = useEffectEvent(() => void run());
  useEffect(() => start(), []);
  return (
    <Modal title={t('AUDIT.VERIFY')} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', alignContent: 'start', gap: 2 }}>
        {isPending && <LinearProgress aria-label={t('AUDIT.RUNNING')} sx={{ my: 4 }} />}
        {result && <Outcome result={result} />}
        {error !== undefined && <Alert severity="error">{errorTexts(error).join(' ')}</Alert>}
        <Typography color="textSecondary">{t('AUDIT.ABOUT_CHECKPOINTS')}</Typography>
        <HiddenFileInput ref={picker} name="checkpoint" onPick={([file]) => file && void run(file)} />
      </DialogContent>
      <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Button variant="outlined" disabled={isPending} onClick={() => picker.current?.click()}>
          {t('AUDIT.USE_CHECKPOINT')}
        </Button>
        <Button variant="outlined" onClick={() => void download.run()}>
          {t('AUDIT.DOWNLOAD_CHECKPOINT')}
        </Button>
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </Modal>
  );
}
