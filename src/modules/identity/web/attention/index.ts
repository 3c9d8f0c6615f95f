import type { Feature } from 'haven-console/web';
import { lazy } from 'react';

export const attention: Feature = { dashboard: [{ order: 0, Component: lazy(() => import('./Attention')) }] };
