import type { GateFeature } from 'haven-console/gate';
import { lazy } from 'react';
import { RETURN_PATH } from '../contract/staff';
import { StaffButton } from './StaffButton';

const staff: GateFeature = {
  WayIn: StaffButton,
  pages: [{ path: RETURN_PATH, Component: lazy(() => import('./ReturnPage')) }],
};

export default { staff };
