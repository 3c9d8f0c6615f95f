import type { GateFeature } from 'haven-console/gate';
import { lazy } from 'react';

const SetPasswordPage = lazy(() => import('./SetPasswordPage'));

export const passwords: GateFeature = {
  pages: [
    { path: '/forgot-password', Component: lazy(() => import('./ForgotPasswordPage')) },
    { path: '/reset-password', Component: SetPasswordPage, signedOutOnly: true },
    { path: '/change-password', Component: SetPasswordPage, signedOutOnly: true },
  ],
};
