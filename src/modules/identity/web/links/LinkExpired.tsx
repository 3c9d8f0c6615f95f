import { renewLink } from 'haven-console/client';
import { ANONYMOUS, GateLayout, go, t, toast, useGateForm } from 'haven-console/gate';
import { useEffect, useState, type ReactNode } from 'react';
import { gateway, gatewaySearch } from '../session/gateway';
import { BackToLogin } from './GateActions';

const ADVICE: Record<string, string> = {
  'verify-request': 'LINK.VERIFY_EXPIRED',
  invitation: 'LINK.INVITATION_EXPIRED',
};

/** The server does not say whether it sent a new link, so the words hold either way. */
export function LinkExpired({ token, type }: { token: string; type?: string }): ReactNode {
  const [isRenewed, setRenewed] = useState(false);
  const form = useGateForm({}, async () => {
    await renewLink({ token }, gateway(), ANONYMOUS);
    setRenewed(true);
  });
  useEffect(() => {
    if (type !== 'set-request') return;
    toast('error', t('API.LINK_EXPIRED'));
    go(`/login${gatewaySearch()}`, { replace: true });
  }, [type]);

  const isRenewable = !isRenewed && (type === 'reset-request' || type === 'verify-request');
  const [title, intro] = isRenewed
    ? ['API.PLEASE_CHECK_YOUR_EMAIL', type === 'verify-request' ? 'LINK.VERIFY_RENEWED' : 'LINK.RESET_RENEWED']
    : ['API.LINK_EXPIRED', ADVICE[type ?? ''] ?? 'LINK.TRY_AGAIN'];
  return (
    <GateLayout title={t(title)} intro={t(intro)}>
      <form onSubmit={form.onSubmit}>
        {isRenewable && (
          <button className="gate-button" disabled={form.isSubmitting}>
            {t('LINK.SEND_NEW')}
          </button>
        )}
        <BackToLogin />
      </form>
    </GateLayout>
  );
}
