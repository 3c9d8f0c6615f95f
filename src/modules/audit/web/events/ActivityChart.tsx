import { BarChart } from '@mui/x-charts/BarChart';
import { formatDay, formatMinute, t } from 'haven-console/web';
import { memo, type ReactNode } from 'react';

interface ActivityChartProps {
  /** The length of each period. */
  hours: number;
  periods: { start: string; count: number }[];
  onChoose(start: string): void;
}

export default memo(function ActivityChart({ hours, periods, onChoose }: ActivityChartProps): ReactNode {
  const format = hours < 24 ? formatMinute : formatDay;
  const tickOf = (start: string): string =>
    hours === 1 ? format(start).slice(11) : format(start).slice(0, hours > 168 ? 10 : 5);
  return (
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
      onAxisClick={(_event, axis) => axis && onChoose(String(axis.axisValue))}
    />
  );
});
