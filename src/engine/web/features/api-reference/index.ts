import ApiIcon from '@mui/icons-material/DataObject';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature';

const path = '/api-reference';

/** The description is public, so any account may open it. Only administrators have it in their menu. */
export const apiReference: Feature = {
  screens: [{ path, Component: lazy(() => import('./ApiReference')) }],
  menu: [
    { path, title: 'REFERENCE.TITLE', icon: ApiIcon, group: 'operations', order: 88, permission: 'administrator' },
  ],
};
