import { lazy } from 'react';
import type { GatePage } from '../../gate/page';

export const sso: GatePage[] = [{ path: '/not-found', Component: lazy(() => import('./NotFoundPage')) }];
