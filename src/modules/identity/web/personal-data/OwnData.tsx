import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, Typography } from '@mui/material';
import { t, useAction } from 'haven-console/web';
import type { ReactNode } from 'react';
import { downloadDataOf } from './download';

export default function OwnData({ userId }: { userId: number }): ReactNode {
  const { run, isPending } = useAction(() => downloadDataOf(userId));
  return (
    <>
      <Typography color="textSecondary" sx={{ mb: 2 }}>
        {t('MY_DATA.INTRO')}
      </Typography>
      <Button variant="outlined" startIcon={<DownloadIcon />} disabled={isPending} onClick={() => void run()}>
        {t(isPending ? 'MY_DATA.PREPARING' : 'MY_DATA.DOWNLOAD')}
      </Button>
    </>
  );
}
