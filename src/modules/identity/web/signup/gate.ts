import type { GatePage } from 'haven-console/gate';
import { lazy } from 'react';

/** Open to someone who is signed in too, since a browser may hold several accounts. */
export const signup: GatePage[] = [
  { path: '/signup', Component: lazy(() => import('./SignupPage')) },
  { path: '/verify-email', Component: lazy(() => import('./VerifyEmailPage')) },
];
