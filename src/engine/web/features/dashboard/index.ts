import DashboardIcon from '@mui/icons-material/SpaceDashboardOutlined';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature';

const counts = (): Promise<typeof import('./Counts')> => import('./Counts');

export const dashboard: Feature = {
  home: { permission: 'dashboard.read', Component: lazy(() => import('./Dashboard')) },
  menu: [{ title: 'DASHBOARD.TITLE', path: '/', icon: DashboardIcon, order: 10, permission: 'dashboard.read' }],
  dashboard: [
    { order: 10, Component: lazy(async () => ({ default: (await counts()).FeatureCounts })) },
    { order: 30, Component: lazy(async () => ({ default: (await counts()).ContentCounts })) },
  ],
};
