import { Button } from '@mui/material';
import { deferred, idleSecondsLeft, noteActivity, t, useSignal } from 'haven-console/web';
import type { ReactNode } from 'react';

/** Any activity dismisses it. The ticking figure is hidden from screen readers, which would read it every second. */
export function IdleWarning(): ReactNode {
  const seconds = useSignal(idleSecondsLeft);
  if (seconds === undefined) return null;
  const stay = (
    <Button color="inherit" size="small" onClick={noteActivity}>
      {t('IDLE.STAY')}
    </Button>
  );
  return (
    <deferred.Snackbar open anchorOrigin={{ vertical: 'bottom', horizontal: 'center' }}>
      <deferred.Alert severity="warning" action={stay} sx={{ boxShadow: 6, alignItems: 'center' }}>
        {t('IDLE.WARNING')}{' '}
        <strong aria-hidden>
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
        </strong>
      </deferred.Alert>
    </deferred.Snackbar>
  );
}
