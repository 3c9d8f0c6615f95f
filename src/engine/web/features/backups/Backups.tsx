import { Alert, AlertTitle, Box, Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../contract/generated';
import { call } from '../../data/transport';
import { useAction } from '../../data/use-action';
import { t } from '../../i18n';
import { formatBytes, formatMinute } from '../../i18n/format';
import { Badge } from '../../ui/Badge';
import { LoadFailure } from '../../ui/EmptyState';
import { Loader } from '../../ui/Loader';
import { PageHeader } from '../../ui/PageHeader';

type Run = Schemas['BackupRun'];
type Status = Schemas['BackupStatus'];

const PATH = '/api/v1/backups';

/** A backup ends without any write that the socket would announce. */
const POLL_MS = { running: 1000, idle: 15_000 };

function State({ run: { file, error, removedAt } }: { run: Run }): ReactNode {
  if (!file) return <Badge color="error">{t('BACKUPS.FAILED')}</Badge>;
  if (removedAt) return <Badge>{t('BACKUPS.PRUNED')}</Badge>;
  return <Badge color={error ? 'warning' : 'success'}>{t(error ? 'BACKUPS.INCOMPLETE' : 'BACKUPS.CHECKED')}</Badge>;
}

const Item = ({ run }: { run: Run }): ReactNode => (
  <Box
    component="li"
    sx={{ px: 2, py: 1.5, overflowWrap: 'anywhere', '& + &': { borderTop: 1, borderColor: 'divider' } }}
  >
    <strong>{formatMinute(run.startedAt)}</strong> <State run={run} />
    {run.error && <div>{run.error}</div>}
    {run.file && (
      <Typography variant="body2" color="textSecondary">
        {run.place}/{run.file} · {formatBytes(run.size ?? 0)}
      </Typography>
    )}
  </Box>
);

function Summary({ status: { schedule, keep, nextAt, lastGood, runs } }: { status: Status }): ReactNode {
  const severity = runs[0]?.error && schedule ? 'error' : schedule && lastGood ? 'success' : 'warning';
  return (
    <Alert severity={severity} role="status" sx={{ mb: 2 }}>
      <AlertTitle>
        {lastGood ? t('BACKUPS.LAST_GOOD', { time: formatMinute(lastGood.startedAt) }) : t('BACKUPS.NONE_GOOD')}
      </AlertTitle>
      {nextAt ? t('BACKUPS.NEXT', { time: formatMinute(nextAt), keep }) : t('BACKUPS.NO_SCHEDULE')}
    </Alert>
  );
}

export default function Backups(): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['backups'],
    queryFn: async ({ signal }) => (await call(PATH, { signal })).payload as Status,
    refetchInterval: ({ state }) => POLL_MS[state.data?.isRunning ? 'running' : 'idle'],
  });
  const start = useAction(() => call(PATH, { method: 'POST' }).then(() => refetch()));
  return (
    <>
      <PageHeader title={t('BACKUPS.TITLE')}>
        {data?.schedule && (
          <Button variant="contained" disabled={data.isRunning || start.isPending} onClick={() => void start.run()}>
            {t(data.isRunning ? 'BACKUPS.RUNNING' : 'BACKUPS.NOW')}
          </Button>
        )}
      </PageHeader>
      {error ? <LoadFailure error={error} retry={refetch} /> : data ? <Summary status={data} /> : <Loader />}
      {data && !error && data.runs.length > 0 && (
        <Box component="ul" className="panel" sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {data.runs.map((run) => (
            <Item key={run.id} run={run} />
          ))}
        </Box>
      )}
    </>
  );
}
