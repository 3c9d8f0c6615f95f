import ProofIcon from '@mui/icons-material/VerifiedUserOutlined';
import { Button } from '@mui/material';
import { t } from 'haven-console/web';
import { lazy, Suspense, useState, type ReactNode } from 'react';

const VerifyDialog = lazy(() => import('./VerifyDialog'));

export function Verify(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="contained" startIcon={<ProofIcon />} onClick={() => setOpen(true)}>
        {t('AUDIT.VERIFY')}
      </Button>
      <Suspense>{isOpen && <VerifyDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
