import { useEffect, useState, type ReactNode } from 'react';
import { renewLink } from '../../../generated/client';
import { ANONYMOUS } from '../../data/transport';
import { GateLayout } from '../../gate/GateLayout';
import { go } from '../../gate/navigation';
import { useGateForm } from '../../gate/use-gate-form';
import { t } from '../../i18n';
import { toast } from '../../ui/toast';
import { BackToLogin } from './GateActions';

export function LinkExpired({ token, type }: { token: string; type?: string }): ReactNode {
  const [isRenewed, setRenewed] = useState(false);
  const form = useGateForm({}, async () => {
    await renewLink({ token }, ANONYMOUS);
    setRenewed(true);
  });
  useEffect(() => {
    if (type !== 'set-request') return;
    toast('error', t('API.LINK_EXPIRED'));
    go('/login', { replace: true });
  }, [type]);

  const isRenewable = !isRenewed && (type === 'reset-request' || type === 'verify-request');
  return (
    <GateLayout
      title={t(isRenewed ? 'API.NEW_LINK_SENT' : 'API.LINK_EXPIRED')}
      intro={isRenewed ? undefined : t('LINK.TRY_AGAIN')}
    >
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
