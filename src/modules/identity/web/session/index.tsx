import DevicesIcon from '@mui/icons-material/DevicesOutlined';
import { MenuItem } from '@mui/material';
import { go, mayLeave, t, type Feature } from 'haven-console/web';
import { lazy, type ReactNode } from 'react';
import { Link } from 'react-router';
import { IdleWarning } from './IdleWarning';

const PATH = '/login-sessions';

function Entries({ close }: { close(): void }): ReactNode {
  return (
    <>
      <MenuItem component={Link} to={PATH} onClick={close}>
        {t('LOGINS.TITLE')}
      </MenuItem>
      <MenuItem onClick={() => void mayLeave().then((yes) => (yes ? go('/login') : close()))}>
        {t('LOGINS.SWITCH')}
      </MenuItem>
    </>
  );
}

export const session: Feature = {
  screens: [{ path: PATH, Component: lazy(() => import('./LoginSessions')) }],
  menu: [
    {
      title: 'LOGINS.TITLE',
      path: PATH,
      icon: DevicesIcon,
      group: 'operations',
      order: 80,
      permission: 'administrator',
    },
  ],
  accountMenu: [Entries],
  background: [IdleWarning],
};
