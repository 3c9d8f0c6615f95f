import CheckIcon from '@mui/icons-material/SettingsEthernet';
import { lazy, useEffect } from 'react';
import type { Feature } from '../../shell/feature';
import { stayConnected } from './connection';

function Socket(): null {
  useEffect(stayConnected, []);
  return null;
}

const check = { path: '/connection-check', permission: 'administrator' };

export const socket: Feature = {
  background: [Socket],
  screens: [{ ...check, Component: lazy(() => import('./ConnectionCheck')) }],
  menu: [{ ...check, title: 'SOCKET.CHECK', icon: CheckIcon, group: 'operations', order: 90 }],
};
