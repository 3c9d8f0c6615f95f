import type { GatePage } from 'haven-console/gate';
import { lazy } from 'react';
import { METHOD_PATHS } from './challenge';

const Component = lazy(() => import('./VerificationPage'));

export const factors: GatePage[] = [...Object.values(METHOD_PATHS), '/login-methods'].map((path) => ({
  path,
  Component,
}));
