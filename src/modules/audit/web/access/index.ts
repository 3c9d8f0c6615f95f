import { customize, type Feature } from 'haven-console/web';
import { lazy } from 'react';

const AccessList = lazy(() => import('./AccessList'));

export const access: Feature = {
  users: {
    tabs: [{ title: 'ACCESS.TAB', permission: 'systemEvent.read', Component: AccessList }],
    cards: [{ title: 'ACCESS.OWN', Component: AccessList }],
  },
  customizations: [
    customize('systemEvent', {
      cells: { subjectId: lazy(() => import('./SubjectName')) },
      filters: { subjectId: lazy(() => import('./SubjectFilter')) },
    }),
  ],
};
