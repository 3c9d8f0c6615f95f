import { useEffect } from 'react';
import { useBlocker, type BlockerFunction } from 'react-router';
import { hasUnsaved, mayLeave } from './unsaved';

const wouldLoseText: BlockerFunction = ({ currentLocation, nextLocation }) =>
  currentLocation.pathname !== nextLocation.pathname && hasUnsaved(nextLocation.pathname);

/** A router heeds only one blocker, so this one serves all the guards. */
export function useLeaveBlocker(): void {
  const blocker = useBlocker(wouldLoseText);
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    let isCurrent = true;
    void mayLeave().then((yes) => isCurrent && (yes ? blocker.proceed() : blocker.reset()));
    return () => void (isCurrent = false);
  }, [blocker]);
}
