import { useEffect } from 'react';
import { useBlocker } from 'react-router';
import { t } from '../../i18n';
import { confirm } from '../../ui/confirm';

/** Asks before a changed form is left, by any way: its buttons, Escape, Back or closing the tab. */
export function useLeaveGuard(hasChanges: () => boolean): void {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname && hasChanges(),
  );
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    void confirm({ title: t('FORM.LEAVE_TITLE'), body: t('FORM.LEAVE_BODY'), danger: true }).then((yes) =>
      yes ? blocker.proceed() : blocker.reset(),
    );
  }, [blocker]);
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => void (hasChanges() && event.preventDefault());
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [hasChanges]);
}
