import { Button } from '@mui/material';
import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { t } from '../i18n';
import { Glyph } from '../ui/Glyph';
import { useSignal } from '../ui/signal';
import { banner, type Notice } from '../ui/toast';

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

/** It needs no code that loads later, since it must show when the network has gone. */
export function Banner(): ReactNode {
  const notice = useSignal(banner);
  useEffect(warnWhileOffline, []);
  if (!notice) return null;
  return (
    <div className="banner" role="alert" style={{ '--tone': `var(--${notice.tone})` } as CSSProperties}>
      <span>{notice.text}</span>
      {notice.action && (
        <Button size="small" color="inherit" variant="outlined" onClick={notice.action.run}>
          {notice.action.label}
        </Button>
      )}
      <button
        type="button"
        className="icon-button"
        aria-label={t('ACTION.DISMISS')}
        onClick={() => banner.set(undefined)}
      >
        <Glyph name="close" />
      </button>
    </div>
  );
}
