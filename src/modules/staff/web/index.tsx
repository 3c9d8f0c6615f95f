import { approveStaffLink, removeStaffLink } from 'haven-console/client';
import { confirmedAction, customize, session, t, type Feature, type Records } from 'haven-console/web';
import { lazy, Suspense, type ReactNode } from 'react';
import { provider } from './trip';

const OwnLink = lazy(() => import('./OwnLink'));

function Personal({ user }: { user: Records['user'] }): ReactNode {
  return <Suspense>{provider() && <OwnLink user={user} />}</Suspense>;
}

const staff: Feature = {
  users: { Personal },
  customizations: [
    customize('user', {
      rowActions: [
        confirmedAction('user', {
          label: 'STAFF.APPROVE',
          body: ({ email }) => t('STAFF.APPROVE_ASK', { email }),
          permission: 'administrator',
          when: ({ staffSignIn }) => Boolean(provider()) && !staffSignIn,
          change: ({ id }) => approveStaffLink(id),
        }),
        confirmedAction('user', {
          label: 'STAFF.UNLINK',
          body: ({ staffSignIn }) => t(staffSignIn === 'linked' ? 'STAFF.UNLINK_ASK' : 'STAFF.WITHDRAW_ASK'),
          permission: 'administrator',
          danger: true,
          when: ({ id, staffSignIn }) =>
            staffSignIn === 'approved' || (Boolean(staffSignIn) && id !== session.get()?.user.id),
          change: ({ id }) => removeStaffLink(id),
        }),
      ],
    }),
  ],
};

export default { staff };
