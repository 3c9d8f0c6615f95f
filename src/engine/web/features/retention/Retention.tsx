import { Box, Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { labelOf, t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { Badge } from '../../ui/Badge';
import { LoadFailure } from '../../ui/EmptyState';
import { Loader } from '../../ui/Loader';
import { PageHeader } from '../../ui/PageHeader';
import { fetchPeriods, type Period } from './calls';
import { PeriodDialog } from './PeriodDialog';

const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1.5, px: 2, py: 1 };

interface GroupProps {
  title: string;
  periods: Period[];
  onChoose(period: Period): void;
}

function Group({ title, periods, onChoose }: GroupProps): ReactNode {
  if (periods.length === 0) return null;
  const sorted = periods.toSorted((a, b) => labelOf(a.label).localeCompare(labelOf(b.label)));
  return (
    <Box component="section" sx={{ mb: 3, maxWidth: 720 }}>
      <Typography variant="h2" sx={{ mb: 1.5 }}>
        {title}
      </Typography>
      <Box component="ul" className="panel" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {sorted.map((period) => (
          <Box component="li" key={period.kind} sx={{ ...ROW, '& + &': { borderTop: 1, borderColor: 'divider' } }}>
            <Typography sx={{ flex: '1 1 100px' }}>{labelOf(period.label)}</Typography>
            <Badge color={period.days === null ? undefined : 'warning'}>
              {period.days === null
                ? t('RETENTION.FOR_EVER')
                : t('RETENTION.DAYS', { smart_count: period.days, count: formatNumber(period.days) })}
            </Badge>
            <Button
              size="small"
              aria-label={t('LIST.ACTION_ON', { action: t('ACTION.EDIT'), name: labelOf(period.label) })}
              onClick={() => onChoose(period)}
            >
              {t('ACTION.EDIT')}
            </Button>
          </Box>
        ))}
      </Box>
    </Box>
  );
}

export default function Retention(): ReactNode {
  const { data, error, refetch } = useQuery({ queryKey: ['retention'], queryFn: ({ signal }) => fetchPeriods(signal) });
  const [chosen, setChosen] = useState<Period>();
  const periodsOf = (personal: boolean): Period[] => data?.filter(({ isPersonal }) => isPersonal === personal) ?? [];
  return (
    <>
      <PageHeader title={t('RETENTION.TITLE')} />
      <Typography color="textSecondary" sx={{ mb: 2, maxWidth: 720 }}>
        {t('RETENTION.HINT')}
      </Typography>
      {!data && (error ? <LoadFailure error={error} retry={refetch} /> : <Loader />)}
      <Group title={t('RETENTION.PERSONAL')} periods={periodsOf(true)} onChoose={setChosen} />
      <Group title={t('RETENTION.OTHER')} periods={periodsOf(false)} onChoose={setChosen} />
      {chosen && <PeriodDialog period={chosen} onSaved={refetch} onClose={() => setChosen(undefined)} />}
    </>
  );
}
