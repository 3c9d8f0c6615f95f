import DashboardIcon from '@mui/icons-material/SpaceDashboardOutlined';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature';

export const dashboard: Feature = {
  home: { permission: 'dashboard.read', Component: lazy(() => import('./Dashboard')) },
  menu: [{ title: 'DASHBOARD.TITLE', path: '/', icon: DashboardIcon, order: 10, permission: 'dashboard.read' }],
};
