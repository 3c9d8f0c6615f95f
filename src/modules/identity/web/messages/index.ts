import MailIcon from '@mui/icons-material/MarkEmailUnreadOutlined';
import type { Feature } from 'haven-console/web';
import { lazy } from 'react';
import { UNDELIVERED_PATH } from './path';

const permission = 'administrator';
const screen = { path: UNDELIVERED_PATH, permission };

export const messages: Feature = {
  screens: [{ ...screen, Component: lazy(() => import('./Undelivered')) }],
  menu: [{ ...screen, title: 'UNDELIVERED.TITLE', icon: MailIcon, group: 'operations', order: 85 }],
};
