import { Alert, Button, CircularProgress } from '@mui/material';
import { cancelReport } from 'haven-console/client';
import { formatNumber, session, t, useAction, useCan } from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { isUnfinished, type Report } from './reports';

const DISMISSED = 'dismissedReport';
const POLL_MS = 1000;

/** How one's latest report is getting on. It comes from the server, so it outlasts a reload. */
export default function LatestReport(): ReactNode {
  const [dismissed, setDismissed] = useState(() => Number(localStorage.getItem(DISMISSED)));
  const { data: [report] = [], refetch } = useGetList<Report>(
    'report',
    {
      pagination: { page: 1, perPage: 1 },
      filter: { userId: session.get()?.user.id },
      sort: { field: 'id', order: 'DESC' },
    },
    {
      enabled: useCan()('mlScan.export'),
      refetchInterval: ({ state }) => (state.data?.data.some(isUnfinished) ? POLL_MS : false),
    },
  );
  const cancelling = useAction((id: number) => cancelReport(id).finally(refetch));
  if (!report || report.id === dismissed || report.state === 'Cancelled') return null;

  if (isUnfinished(report)) {
    const cancel = (
      <Button color="inherit" size="small" onClick={() => void cancelling.run(report.id)}>
        {t('REPORT.CANCEL')}
      </Button>
    );
    return (
      <Alert severity="info" icon={<CircularProgress size={20} aria-hidden />} action={cancel} sx={{ mb: 2 }}>
        {t('API.REPORT_GENERATING')}
      </Alert>
    );
  }
  const dismiss = (): void => {
    localStorage.setItem(DISMISSED, String(report.id));
    setDismissed(report.id);
  };
  return (
    <Alert
      severity={report.file ? 'success' : 'error'}
      closeText={t('ACTION.DISMISS')}
      onClose={dismiss}
      sx={{ mb: 2 }}
    >
      {report.file ? (
        <>
          <a href={report.file} download>
            {t('REPORT.CREATED')}
          </a>{' '}
          {t('REPORT.ROWS', { count: formatNumber(report.rowCount ?? 0) })}
        </>
      ) : (
        t('REPORT.FAILED')
      )}
    </Alert>
  );
}
