import { MenuItem } from '@mui/material';
import { session, t, useSignal, type Feature } from 'haven-console/web';
import { lazy, type ReactNode } from 'react';
import { Link, Navigate, useMatch } from 'react-router';

const PATH = '/personal-setting';

function Entry({ close }: { close(): void }): ReactNode {
  return (
    <MenuItem component={Link} to={PATH} onClick={close}>
      {t('PERSONAL.TITLE')}
    </MenuItem>
  );
}

/** An account that owes a second factor may do nothing else, so it is taken to where it can add one. */
function EnrolmentGuard(): ReactNode {
  const [account, isThere] = [useSignal(session), useMatch(PATH)];
  return account?.user.mustEnrol && !isThere ? <Navigate to={PATH} replace /> : null;
}

export const personal: Feature = {
  screens: [{ path: PATH, Component: lazy(() => import('./PersonalSettings')) }],
  accountMenu: [Entry],
  background: [EnrolmentGuard],
};
