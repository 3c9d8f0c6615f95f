import { ROLE, session } from 'haven-console/gate';
import { customize, type Feature } from 'haven-console/web';
import { lazy, type ReactNode } from 'react';
import { askBeforeRelease } from './ask-before-release';

const Caseload = lazy(() => import('./Caseload'));

function OwnCaseload(): ReactNode {
  const user = session.get()?.user;
  return user?.role.id === ROLE.therapist && <Caseload therapistId={user.id} />;
}

export const therapists: Feature = {
  dashboard: [{ order: 5, permission: 'user.read', Component: OwnCaseload }],
  customizations: [
    customize('user', {
      beforeSave: askBeforeRelease,
      rowActions: [
        {
          label: 'THERAPIST.USERS',
          when: ({ roleId }) => roleId === ROLE.therapist,
          Dialog: lazy(() => import('./AssignDialog')),
        },
      ],
    }),
  ],
};
