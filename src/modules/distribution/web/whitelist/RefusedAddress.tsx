import { config, GateLayout, signOut, t, type RefusalProps } from 'haven-console/web';
import type { ReactNode } from 'react';

export function RefusedAddress({ issue, retry }: RefusalProps): ReactNode {
  const ip = issue.args?.ip;
  return (
    <GateLayout title={t('WHITELIST.REFUSED')} intro={t('WHITELIST.REFUSED_WHY')}>
      {ip && (
        <p>
          {t('WHITELIST.YOUR_ADDRESS')} <strong style={{ userSelect: 'all', overflowWrap: 'anywhere' }}>{ip}</strong>
        </p>
      )}
      <p>{t('WHITELIST.WHOM_TO_ASK', { group: config.groupName })}</p>
      <div style={{ display: 'grid', gap: 10 }}>
        <button type="button" className="gate-button" onClick={retry}>
          {t('ACTION.RETRY')}
        </button>
        <button type="button" className="gate-button quiet" onClick={signOut}>
          {t('WHITELIST.LOGOUT')}
        </button>
      </div>
    </GateLayout>
  );
}
