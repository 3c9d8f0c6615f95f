import { Box } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { eventActivity } from '../../../generated/client';
import { t } from '../../i18n';
import { formatDay, formatMinute, formatNumber } from '../../i18n/format';

/** The events that pass the list's filters, over time. A click on a bar narrows the list to its period. */
export default function Activity(): ReactNode {
  const { filterValues, setFilters, total } = useListContext();
  const filters = filterValues as Record<string, unknown>;
  const { data, error } = useQuery({
    queryKey: ['systemEvent', 'activity', filters, total],
    queryFn: async ({ signal }) =>
      (await eventActivity({ ...filters, utcOffset: -new Date().getTimezoneOffset() }, { signal })).response,
    enabled: total !== undefined,
    placeholderData: keepPreviousData,
  });
  // The list shows its own failure, and another backend may lack this call.
  if (error) return null;

  const { hours = 24, periods = [] } = data ?? {};
  const format = hours < 24 ? formatMinute : formatDay;
  const tickOf = (start: string): string =>
    hours === 1 ? format(start).slice(11) : format(start).slice(0, hours > 168 ? 10 : 5);
  const narrow = (start: string): void => {
    const end = new Date(Date.parse(start) + hours * 3_600_000 - 1).toISOString();
    setFilters({ ...filters, createdAt_gte: start, createdAt_lte: end });
  };
  const count = formatNumber(periods.reduce((sum, period) => sum + period.count, 0));
  const summary = periods[0] ? t('EVENT.ACTIVITY', { count, since: format(periods[0].start) }) : '';
  return (
    <Box component="figure" className="panel" sx={{ m: 0, mb: 2, pt: 1, height: 150 }}>
      <Box component="figcaption" sx={{ px: 2, height: 20, fontSize: 13, color: 'text.secondary' }}>
        {summary}
      </Box>
      {periods.length > 0 && (
        <BarChart
          height={118}
          hideLegend
          skipAnimation
          borderRadius={3}
          margin={{ top: 8, right: 20, bottom: 0, left: 0 }}
          xAxis={[
            {
              data: periods.map(({ start }) => start),
              disableTicks: true,
              valueFormatter: (start: string, { location }: { location: string }) =>
                location === 'tick' ? tickOf(start) : format(start),
            },
          ]}
          yAxis={[{ width: 60, min: 0, tickNumber: 2, tickMinStep: 1, disableLine: true, disableTicks: true }]}
          series={[{ label: t('EVENT.COUNT'), color: 'var(--accent)', data: periods.map((period) => period.count) }]}
          onAxisClick={(_event, axis) => axis && narrow(String(axis.axisValue))}
        />
      )}
    </Box>
  );
}
