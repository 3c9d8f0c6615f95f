import { lazy } from 'react';
import type { GatePage } from '../../gate/page';

/** Open to someone who is signed in too, since a browser may hold several accounts. */
export const signup: GatePage[] = [
  { path: '/signup', Component: lazy(() => import('./SignupPage')) },
  { path: '/verify-email', Component: lazy(() => import('./VerifyEmailPage')) },
];
