import { Box, Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { confirm, copyText, Modal, t, useUnsavedGuard, type Records } from 'haven-console/web';
import { useState, type ReactNode } from 'react';

interface TokenDialogProps {
  /** It lacks the token if the create's first answer was lost. */
  record: Records['serviceToken'];
  onClose(): void;
}

export default function TokenDialog({ record: { name, token }, onClose }: TokenDialogProps): ReactNode {
  const [isTaken, setTaken] = useState(!token);
  useUnsavedGuard(!isTaken);
  async function close(): Promise<void> {
    const question = { title: t('SERVICE_TOKEN.CLOSE'), body: t('SERVICE_TOKEN.SHOWN_ONCE'), danger: true };
    if (isTaken || (await confirm(question))) onClose();
  }
  async function copy(text: string): Promise<void> {
    await copyText(text);
    setTaken(true);
  }
  return (
    <Modal title={t('SERVICE_TOKEN.TITLE', { name })} onClose={() => void close()}>
      <DialogContent>
        <Typography color="textSecondary">{t(token ? 'SERVICE_TOKEN.SHOWN_ONCE' : 'SERVICE_TOKEN.LOST')}</Typography>
        {token && (
          <Box
            component="code"
            onCopy={() => setTaken(true)}
            sx={{
              display: 'block',
              mt: 2,
              p: 2,
              borderRadius: 1,
              bgcolor: 'var(--tint)',
              overflowWrap: 'anywhere',
              userSelect: 'all',
            }}
          >
            {token}
          </Box>
        )}
      </DialogContent>
      <DialogActions>
        <Button onClick={() => void close()}>{t('ACTION.CLOSE')}</Button>
        {token && (
          <Button variant="contained" onClick={() => void copy(token)}>
            {t('SERVICE_TOKEN.COPY')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}
