import { Box, Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { confirm, Modal, t, useObjectUrl, useUnsavedGuard } from 'haven-console/web';
import { useMemo, useState, type ReactNode } from 'react';

export function RecoveryCodes({ codes, onClose }: { codes: string[]; onClose(): void }): ReactNode {
  const file = useObjectUrl(useMemo(() => new Blob([`${codes.join('\r\n')}\r\n`], { type: 'text/plain' }), [codes]));
  const [isDownloaded, setDownloaded] = useState(false);
  useUnsavedGuard(!isDownloaded);
  const close = async (): Promise<void> => {
    const question = { title: t('FACTORS.CODES_CLOSE'), body: t('FACTORS.CODES_CLOSE_BODY'), danger: true };
    if (isDownloaded || (await confirm(question))) onClose();
  };
  return (
    <Modal title={t('FACTORS.CODES')} onClose={() => void close()}>
      <DialogContent>
        <Typography color="textSecondary">{t('FACTORS.CODES_SHOWN_ONCE')}</Typography>
        <Box
          component="ul"
          sx={{
            display: 'grid',
            gridTemplateColumns: 'repeat(auto-fit, minmax(190px, 1fr))',
            gap: 1,
            p: 2,
            mb: 0,
            borderRadius: 1,
            bgcolor: 'var(--tint)',
            listStyle: 'none',
            fontFamily: 'monospace',
            textAlign: 'center',
          }}
        >
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </Box>
      </DialogContent>
      <DialogActions>
        <Button onClick={() => void close()}>{t('ACTION.CLOSE')}</Button>
        <Button
          variant="contained"
          href={file ?? ''}
          download="haven-recovery-codes.txt"
          onClick={() => setDownloaded(true)}
        >
          {t('FACTORS.DOWNLOAD')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
