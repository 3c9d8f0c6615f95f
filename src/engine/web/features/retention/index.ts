import RetentionIcon from '@mui/icons-material/AutoDeleteOutlined';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature';

const screen = { path: '/retention', permission: 'administrator' };

export const retention: Feature = {
  screens: [{ ...screen, Component: lazy(() => import('./Retention')) }],
  menu: [{ ...screen, title: 'RETENTION.TITLE', icon: RetentionIcon, group: 'operations', order: 87 }],
};
