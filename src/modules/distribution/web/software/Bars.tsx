import { BarChart } from '@mui/x-charts/BarChart';
import type { SoftwareTotals } from 'haven-console/client';
import { formatNumber } from 'haven-console/web';
import type { ReactNode } from 'react';

const BAR_HEIGHT = 36;
const AXIS_HEIGHT = 70;

/** The picture is for the eye; a screen reader gets the same figures as a list. */
export default function Bars({ rows, color }: { rows: SoftwareTotals['rows']; color: string }): ReactNode {
  return (
    <>
      <div aria-hidden>
        <BarChart
          layout="horizontal"
          height={rows.length * BAR_HEIGHT + AXIS_HEIGHT}
          yAxis={[{ data: rows.map(({ name }) => name), width: 120, disableTicks: true }]}
          xAxis={[{ tickMinStep: 1, valueFormatter: formatNumber }]}
          series={[
            { data: rows.map(({ total }) => total), color, valueFormatter: (total) => formatNumber(total ?? 0) },
          ]}
          grid={{ vertical: true }}
          borderRadius={4}
          disableKeyboardNavigation
          skipAnimation
        />
      </div>
      <ul className="visually-hidden">
        {rows.map(({ id, name, total }) => (
          <li key={id}>
            {name}: {formatNumber(total)}
          </li>
        ))}
      </ul>
    </>
  );
}
