import { MenuItem } from '@mui/material';
import { session, signal, t, useSignal, type Feature } from 'haven-console/web';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';

const ChangePasswordDialog = lazy(() => import('./ChangePasswordDialog'));

const isOpen = signal(false);
const hide = (): void => isOpen.set(false);

function MenuEntry({ close }: { close(): void }): ReactNode {
  const open = (): void => {
    close();
    isOpen.set(true);
  };
  if (useSignal(session)?.user.passwordless) return null;
  return <MenuItem onClick={open}>{t('LOGIN.CHANGE_PASSWORD')}</MenuItem>;
}

/** Outside the menu, which would take the dialog with it when it closes. */
function DialogHost(): ReactNode {
  useEffect(() => hide, []);
  return <Suspense>{useSignal(isOpen) && <ChangePasswordDialog onClose={hide} />}</Suspense>;
}

export const passwords: Feature = { accountMenu: [MenuEntry], background: [DialogHost] };
