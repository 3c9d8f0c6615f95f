import type { GateFeature } from 'haven-console/gate';
import { lazy } from 'react';
import { PlatformNotice } from './PlatformNotice';
import { handOver } from './hand-over';
import { usePlatform } from './platform';

const sso: GateFeature = {
  destination: { Notice: PlatformNotice, useTakesSignUps: () => usePlatform()?.isSignup, handOver },
  pages: [{ path: '/not-found', Component: lazy(() => import('./NotFoundPage')) }],
};

export default { sso };
