import { t, useAction } from 'haven-console/gate';
import type { ReactNode } from 'react';
import { GateActions } from '../../identity/web/gate';
import { provider, signInAtProvider } from './trip';

export function StaffButton(): ReactNode {
  const start = useAction(signInAtProvider);
  if (!provider()) return null;
  const name = provider()?.name;
  return (
    <GateActions>
      <button type="button" className="gate-button" disabled={start.isPending} onClick={() => void start.run()}>
        {name ? t('STAFF.SIGN_IN_WITH', { name }) : t('STAFF.SIGN_IN')}
      </button>
    </GateActions>
  );
}
