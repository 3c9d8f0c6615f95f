import { lazy } from 'react';
import type { GatePage } from '../../gate/page';

export const setup: GatePage[] = [
  { path: '/setup', Component: lazy(() => import('./SetupPage')), signedOutOnly: true },
];
