import { Box, Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { useMemo, type ReactNode } from 'react';
import { t } from '../../i18n';
import { Modal } from '../../ui/Modal';
import { useObjectUrl } from '../../ui/use-object-url';

export function RecoveryCodes({ codes, onClose }: { codes: string[]; onClose(): void }): ReactNode {
  const file = useObjectUrl(useMemo(() => new Blob([`${codes.join('\r\n')}\r\n`], { type: 'text/plain' }), [codes]));
  return (
    <Modal title={t('FACTORS.CODES')} onClose={onClose}>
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
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
        <Button variant="contained" href={file ?? ''} download="haven-recovery-codes.txt">
          {t('FACTORS.DOWNLOAD')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
