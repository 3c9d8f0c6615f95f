import type { GatePage } from 'haven-console/gate';
import { lazy } from 'react';

export { GatewayNotice } from './GatewayNotice';
export { handOver, type Outcome } from './hand-over';
export { gateway, gatewaySearch, signsInHere, useMaySignUp, usePlatform } from './platform';

export const sso: GatePage[] = [{ path: '/not-found', Component: lazy(() => import('./NotFoundPage')) }];
