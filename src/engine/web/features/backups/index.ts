import BackupIcon from '@mui/icons-material/BackupOutlined';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature';

const screen = { path: '/backups', permission: 'administrator' };

export const backups: Feature = {
  screens: [{ ...screen, Component: lazy(() => import('./Backups')) }],
  menu: [{ ...screen, title: 'BACKUPS.TITLE', icon: BackupIcon, group: 'operations', order: 86 }],
};
