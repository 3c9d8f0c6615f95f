import { Box, Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { licenseKeys } from 'haven-console/client';
import { Loader, LoadFailure, Modal, saveFile, t, type Records } from 'haven-console/web';
import type { ReactNode } from 'react';

function Key({ label, fileName, text }: { label: string; fileName: string; text: string }): ReactNode {
  return (
    <Box sx={{ mt: 2 }}>
      <Typography variant="h3">{label}</Typography>
      <code className="prose">{text}</code>
      <Button size="small" sx={{ display: 'block', ml: -0.5 }} onClick={() => saveFile(new Blob([text]), fileName)}>
        {t('LIST.ACTION_ON', { action: t('VERSION.DOWNLOAD'), name: fileName })}
      </Button>
    </Box>
  );
}

export default function KeysDialog({ record, onClose }: { record: Records['software']; onClose(): void }): ReactNode {
  // Each reading is an event, so the keys are read once and not kept.
  const { data, error, refetch } = useQuery({
    queryKey: ['licenseKeys', record.id],
    queryFn: async () => (await licenseKeys(record.id)).response,
    staleTime: Infinity,
    gcTime: 0,
  });
  return (
    <Modal title={t('LIST.ACTION_ON', { action: t('LICENSE.KEYS'), name: record.name })} onClose={onClose}>
      <DialogContent>
        <Typography color="textSecondary">{t('LICENSE.KEYS_HINT')}</Typography>
        {error ? <LoadFailure error={error} retry={refetch} /> : !data && <Loader />}
        {data && <Key label={t('LICENSE.VERIFICATION_KEY')} fileName="verify.pem" text={data.verificationKey} />}
        {data && <Key label={t('LICENSE.SECRET')} fileName="secret.txt" text={data.secret} />}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </Modal>
  );
}
