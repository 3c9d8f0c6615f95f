import ReportIcon from '@mui/icons-material/SummarizeOutlined';
import { Button } from '@mui/material';
import { requestReport } from 'haven-console/client';
import { language, t, useAction, useCan, useListParameters, useRefresh } from 'haven-console/web';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';

/** Asks for a report of what the list shows now, on all its pages. */
export default function ReportButton(): ReactNode {
  const { sort } = useListContext();
  const parameters = { ...useListParameters(), sort: sort.field, order: sort.order };
  const refresh = useRefresh();
  const { run, isPending } = useAction(() => requestReport({ parameters, labels: language.get() }).then(refresh));
  if (!useCan()('mlScan.export')) return null;
  return (
    <Button variant="contained" startIcon={<ReportIcon />} disabled={isPending} onClick={() => void run()}>
      {t('REPORT.GENERATE')}
    </Button>
  );
}
