import type { GateFeature } from 'haven-console/gate';
import { lazy } from 'react';

export const setup: GateFeature = {
  pages: [{ path: '/setup', Component: lazy(() => import('./SetupPage')), signedOutOnly: true }],
};
