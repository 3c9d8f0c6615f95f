import { ApiError, customize, loadRights, withoutInvisible, type Feature } from 'haven-console/web';
import { lazy } from 'react';
import { needsOf } from '../session/checks';
import { travelling } from '../session/sign-in';
import { InviteButton } from './InviteButton';
import { accountActions, isWithinStanding, type User } from './actions';
import { Portrait, Role, Status } from './cells';
import './users.css';

type Values = Record<string, unknown>;

/** The password leaves the browser only derived, and only for a new account. */
function withTravellingPassword({ password, ...values }: Values, record?: User): Values {
  if (record || typeof password !== 'string') return values;
  const needs = needsOf(password);
  if (needs) throw new ApiError(400, [{ msg: 'WEAK_PASSWORD', param: 'password', args: { needs } }]);
  return {
    ...values,
    password: travelling(withoutInvisible(String(values.email)), password, Number(values.iterationCount)),
  };
}

export const users: Feature = {
  counts: [{ entity: 'user' }],
  customizations: [
    customize('user', {
      cells: { avatar: Portrait, roleId: Role, status: Status },
      inputs: {
        password: lazy(async () => ({ default: (await import('./inputs')).PasswordInput })),
        iterationCount: lazy(async () => ({ default: (await import('./inputs')).IterationsInput })),
      },
      filters: { active: lazy(async () => ({ default: (await import('./inputs')).StatusFilter })) },
      listActions: [InviteButton],
      rowActions: accountActions,
      Details: lazy(() => import('./UserDetails')),
      isEditable: isWithinStanding,
      isDeletable: isWithinStanding,
      deleteWarning: 'USER.DELETE_WARNING',
      beforeSave: withTravellingPassword,

      // It may have been one's own role or profile.
      afterSave: () => void loadRights().catch(() => undefined),
    }),
  ],
};
