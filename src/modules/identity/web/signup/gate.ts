import type { GateFeature } from 'haven-console/gate';
import { lazy } from 'react';

/** Open to someone who is signed in too, since a browser may hold several accounts. */
export const signup: GateFeature = {
  pages: [
    { path: '/signup', Component: lazy(() => import('./SignupPage')) },
    { path: '/verify-email', Component: lazy(() => import('./VerifyEmailPage')) },
  ],
};
