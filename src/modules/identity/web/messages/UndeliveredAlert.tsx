import { Alert, Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { undeliveredMessages } from 'haven-console/client';
import { formatNumber, t } from 'haven-console/web';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { UNDELIVERED_PATH } from './path';

/** Nobody else would notice: whoever waits for a mail cannot tell that it is stuck. */
export default function UndeliveredAlert(): ReactNode {
  const { data: count } = useQuery({
    queryKey: ['undelivered', 'count'],
    queryFn: async ({ signal }) => (await undeliveredMessages({ size: 1 }, { signal })).response.count,
  });
  if (!count) return null;
  const action = (
    <Button size="small" color="inherit" component={Link} to={UNDELIVERED_PATH}>
      {t('ACTION.OPEN')}
    </Button>
  );
  return (
    <Alert severity="warning" action={action}>
      {t('UNDELIVERED.ALERT', { count: formatNumber(count) })}
    </Alert>
  );
}
