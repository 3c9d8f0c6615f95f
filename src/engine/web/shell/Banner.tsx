import { Button } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { t } from '../i18n';
import { useSignal } from '../ui/signal';
import { banner, type Notice } from '../ui/toast';
import { deferred } from '../ui/deferred';

/** Raises the banner while the browser has no network, since the lists on screen then go stale unnoticed. */
function warnWhileOffline(): () => void {
  const offline: Notice = { tone: 'warning', text: t('SHELL.OFFLINE') };
  const raise = (): void => banner.set(offline);
  const lower = (): void => void (banner.get() === offline && banner.set(undefined));
  addEventListener('offline', raise);
  addEventListener('online', lower);
  return () => {
    removeEventListener('offline', raise);
    removeEventListener('online', lower);
    banner.set(undefined);
  };
}

export function Banner(): ReactNode {
  const notice = useSignal(banner);
  useEffect(warnWhileOffline, []);
  if (!notice) return null;
  return (
    <deferred.Alert
      severity={notice.tone}
      closeText={t('ACTION.DISMISS')}
      onClose={() => banner.set(undefined)}
      sx={{ mb: 2 }}
    >
      {notice.text}
      {notice.action && (
        <Button size="small" color="inherit" variant="outlined" sx={{ ml: 1 }} onClick={notice.action.run}>
          {notice.action.label}
        </Button>
      )}
    </deferred.Alert>
  );
}
