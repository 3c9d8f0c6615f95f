import { lazy } from 'react';
import type { GatePage } from '../../gate/page';
import { METHOD_PATHS } from './challenge';

const Component = lazy(() => import('./VerificationPage'));

export const factors: GatePage[] = [...Object.values(METHOD_PATHS), '/login-methods'].map((path) => ({
  path,
  Component,
}));
