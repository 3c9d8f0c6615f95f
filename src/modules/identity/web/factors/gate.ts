import type { GateFeature } from 'haven-console/gate';
import { lazy } from 'react';
import { METHOD_PATHS } from './challenge';

const Component = lazy(() => import('./VerificationPage'));

export const factors: GateFeature = {
  pages: [...Object.values(METHOD_PATHS), '/login-methods'].map((path) => ({
    path,
    Component,
  })),
};
