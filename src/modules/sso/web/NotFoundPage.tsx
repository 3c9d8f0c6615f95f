import { GateLayout, hrefOf, isWebUrl, session, t } from 'haven-console/gate';
import { ROLE } from 'haven-console/roles';
import type { ReactNode } from 'react';
import { GateActions } from '../../identity/web/gate';
import { lastRefusal } from './platform';

export default function NotFoundPage(): ReactNode {
  const { platformUrl, isUnpaid } = lastRefusal() ?? {};
  const isTherapist = session.get()?.user.role.id === ROLE.therapist;
  // Anybody can put an address here, so only a web one is linked, and its host is shown.
  const platform = platformUrl && isWebUrl(platformUrl) ? new URL(platformUrl) : undefined;
  const reason = isUnpaid ? 'API.BILLING_UNPAID' : platformUrl ? 'API.PLATFORM_NOT_REGISTERED' : 'SSO.NOTHING_HERE';
  return (
    <GateLayout title="403" intro={t(reason)}>
      <GateActions>
        <a className="gate-button" rel="noreferrer" href={platform?.href ?? hrefOf(isTherapist ? '/billing' : '/')}>
          {t('ACTION.GO_BACK')}
        </a>
        {platform && <small className="muted">{t('SSO.LEADS_TO', { host: platform.host })}</small>}
        {isUnpaid && isTherapist && <a href={hrefOf('/billing')}>{t('SSO.SEE_PLANS')}</a>}
        {isUnpaid && !isTherapist && <p className="muted">{t('SSO.PLANS_ELSEWHERE')}</p>}
      </GateActions>
    </GateLayout>
  );
}
