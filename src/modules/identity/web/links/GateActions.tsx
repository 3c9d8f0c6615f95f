import { t } from 'haven-console/gate';
import type { ReactNode } from 'react';
import { GateLink } from '../session/GateLink';
import { gatewaySearch } from '../session/gateway';

/** Buttons and links, spaced as a form's are. */
export function GateActions({ children }: { children: ReactNode }): ReactNode {
  return <div style={{ display: 'grid', gap: 16, marginTop: 22, overflowWrap: 'anywhere' }}>{children}</div>;
}

export function BackToLogin({ label = t('LINK.BACK_TO_LOGIN') }: { label?: string }): ReactNode {
  return (
    <GateLink to="/login" search={gatewaySearch()}>
      {label}
    </GateLink>
  );
}
