import { Box, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  clientsBySoftware,
  countClientsAndSoftware,
  downloadsBySoftware,
  type SoftwareTotals,
} from 'haven-console/client';
import { formatNumber, Loader, LoadFailure, t } from 'haven-console/web';
import { lazy, Suspense, type ReactNode } from 'react';

const Bars = lazy(() => import('./Bars'));

const MOST_BARS = 10;

interface ChartProps {
  title: string;
  color: string;
  load(): Promise<{ response: SoftwareTotals }>;
}

function Chart({ title, color, load }: ChartProps): ReactNode {
  const { data, error, refetch } = useQuery({ queryKey: ['software', 'chart', title], queryFn: () => load() });
  const rows = data?.response.rows;
  return (
    <Box component="section" className="panel" aria-label={title} sx={{ p: 2, minWidth: 0 }}>
      <Typography variant="h3">{title}</Typography>
      {error && <LoadFailure error={error} retry={refetch} />}
      {!error && !rows && <Loader />}
      {rows?.length === 0 && (
        <Typography color="textSecondary" align="center" sx={{ py: 8 }}>
          {t('CHART.NO_DATA')}
        </Typography>
      )}
      {rows && rows.length > 0 && (
        <Suspense fallback={<Loader />}>
          <Bars rows={rows.slice(0, MOST_BARS)} color={color} />
          {rows.length > MOST_BARS && (
            <small className="muted">{t('CHART.TOP', { shown: MOST_BARS, count: rows.length })}</small>
          )}
        </Suspense>
      )}
    </Box>
  );
}

export default function Charts(): ReactNode {
  const totals = useQuery({ queryKey: ['software', 'totals'], queryFn: () => countClientsAndSoftware() }).data
    ?.response;
  return (
    <div>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 2, mb: 1.5 }}>
        <Typography variant="h2">{t('CHART.HEADING')}</Typography>
        {totals && (
          <span className="muted">
            {t('CHART.TOTALS', {
              clients: formatNumber(totals.totalClients),
              software: formatNumber(totals.totalSoftwares),
            })}
          </span>
        )}
      </Box>
      <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fit, minmax(min(340px, 100%), 1fr))' }}>
        <Chart title={t('CHART.CLIENTS')} color="var(--accent)" load={clientsBySoftware} />
        <Chart title={t('CHART.DOWNLOADS')} color="var(--info)" load={downloadsBySoftware} />
      </Box>
    </div>
  );
}
