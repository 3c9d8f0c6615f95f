import { ROLE } from 'haven-console/roles';
import { customize, session, t, type Feature } from 'haven-console/web';
import { lazy, type ReactNode } from 'react';
import type { UserHooks } from '../../../identity/web/gate';
import { askBeforeRelease, namesOfUsers } from './ask-before-release';

const Caseload = lazy(() => import('./Caseload'));

function OwnCaseload(): ReactNode {
  const user = session.get()?.user;
  return user?.role.id === ROLE.therapist && <Caseload therapistId={user.id} />;
}

const users: UserHooks = {
  invitationFields: ['therapistId'],
  async blockWarning({ id, roleId }) {
    const names = roleId === ROLE.therapist ? await namesOfUsers(id) : '';
    return names && t('THERAPIST.CUT_OFF', { names });
  },
};

export const therapists: Feature = {
  users,
  counts: [
    {
      entity: 'user',
      label: 'DASHBOARD.THERAPISTS',
      permission: 'administrator',
      filter: () => ({ roleId: ROLE.therapist }),
    },
  ],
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
