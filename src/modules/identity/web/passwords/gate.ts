import { lazy } from 'react';
import type { GatePage } from '../../gate/page';

const SetPasswordPage = lazy(() => import('./SetPasswordPage'));

export const passwords: GatePage[] = [
  { path: '/forgot-password', Component: lazy(() => import('./ForgotPasswordPage')) },
  { path: '/reset-password', Component: SetPasswordPage, signedOutOnly: true },
  { path: '/change-password', Component: SetPasswordPage, signedOutOnly: true },
];
