import MailIcon from '@mui/icons-material/ForwardToInboxOutlined';
import { Button } from '@mui/material';
import { t, useCan, useScreen } from 'haven-console/web';
import { lazy, Suspense, useState, type ReactNode } from 'react';

const InviteDialog = lazy(() => import('./InviteDialog'));

/** An invitation names no parent, so it is not offered in a nested list. */
export function InviteButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [can, { parent }] = [useCan(), useScreen()];
  if (!can('invitation.create') || parent) return null;
  return (
    <>
      <Button variant="outlined" startIcon={<MailIcon />} onClick={() => setOpen(true)}>
        {t('USER.INVITE')}
      </Button>
      <Suspense>{isOpen && <InviteDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
