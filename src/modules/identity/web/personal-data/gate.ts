import type { GateFeature } from 'haven-console/gate';
import { lazy } from 'react';

export const personalData: GateFeature = {
  pages: [{ path: '/my-data', Component: lazy(() => import('./MailedDataPage')) }],
};
