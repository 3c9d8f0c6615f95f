import { Box, Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { CopyButton, Modal, t } from 'haven-console/web';
import type { ReactNode } from 'react';

export default function SecretDialog({ secret, onClose }: { secret: string; onClose(): void }): ReactNode {
  // A stray click must not close it, since the secret cannot be shown again.
  return (
    <Modal title={t('WEBHOOK.SECRET')} onClose={() => undefined}>
      <DialogContent>
        <Typography>{t('WEBHOOK.SECRET_ONCE')}</Typography>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mt: 2, overflowWrap: 'anywhere' }}>
          <code>{secret}</code>
          <CopyButton text={secret} name={t('WEBHOOK.SECRET')} />
        </Box>
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={onClose}>
          {t('WEBHOOK.SECRET_KEPT')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
