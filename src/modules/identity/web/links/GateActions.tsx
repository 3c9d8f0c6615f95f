import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { GateLink } from '../session/GateLink';
import { gatewaySearch } from '../sso/platform';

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
