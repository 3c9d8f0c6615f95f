import { Box } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { eventActivity } from 'haven-console/client';
import { formatDay, formatMinute, formatNumber, t, useListParameters } from 'haven-console/web';
import { lazy, Suspense, type ReactNode } from 'react';
import { useEvent, useListContext } from 'react-admin';

/** Its library is asked for only when there are bars to draw, which is after the first rows. */
const ActivityChart = lazy(() => import('./ActivityChart'));

/** The events that pass the list's filters, over time. A click on a bar narrows the list to its period. */
export function Activity(): ReactNode {
  const { filterValues, setFilters, total } = useListContext();
  const filters = useListParameters();
  const { data, error } = useQuery({
    queryKey: ['systemEvent', 'activity', filters, total],
    queryFn: async ({ signal }) =>
      (await eventActivity({ ...filters, utcOffset: -new Date().getTimezoneOffset() }, { signal })).response,
    enabled: total !== undefined,
    placeholderData: keepPreviousData,
  });
  const { hours = 24, periods = [] } = data ?? {};
  const narrow = useEvent((start: string): void => {
    const end = new Date(Date.parse(start) + hours * 3_600_000 - 1).toISOString();
    const shown = filterValues as Record<string, unknown>;
    // Beside filters of which any will do, the period would widen the list. So it takes their place.
    const kept = shown.match === 'any' ? { q: shown.q } : { ...shown, createdAt_period: undefined };
    setFilters({ ...kept, createdAt_gte: start, createdAt_lte: end });
  });
  // The list shows its own failure, and another backend may lack this call.
  if (error) return null;

  const format = hours < 24 ? formatMinute : formatDay;
  const count = formatNumber(periods.reduce((sum, period) => sum + period.count, 0));
  const summary = periods[0] ? t('EVENT.ACTIVITY', { count, since: format(periods[0].start) }) : '';
  return (
    <Box component="figure" className="panel" sx={{ m: 0, mb: 2, pt: 1, height: 150 }}>
      <Box component="figcaption" sx={{ px: 2, height: 20, fontSize: 13, color: 'text.secondary' }}>
        {summary}
      </Box>
      {periods.length > 0 && (
        <Suspense>
          <ActivityChart hours={hours} periods={periods} onChoose={narrow} />
        </Suspense>
      )}
    </Box>
  );
}
