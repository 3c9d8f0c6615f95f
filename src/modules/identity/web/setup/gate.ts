import type { GatePage } from 'haven-console/gate';
import { lazy } from 'react';

export const setup: GatePage[] = [
  { path: '/setup', Component: lazy(() => import('./SetupPage')), signedOutOnly: true },
];
