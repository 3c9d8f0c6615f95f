import { finishStaffSignIn } from 'haven-console/client';
import { ANONYMOUS, ApiError, errorTexts, GateLayout, go, Loader, t, toast } from 'haven-console/gate';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { BackToLogin, GateActions, gateway, goOnWith } from '../../identity/web/gate';
import { RETURN_PATH } from '../contract/staff';
import { StaffButton } from './StaffButton';
import { takeTrip } from './trip';

async function finish(): Promise<void> {
  const [answer, { attempt, search, isLinking }] = [location.search, takeTrip()];
  // Takes the provider's code out of the address bar and the history.
  go(RETURN_PATH + search, { replace: true });
  if (!attempt) throw new ApiError(403, [{ msg: 'STAFF_ATTEMPT_EXPIRED' }]);
  const { response } = await finishStaffSignIn({ attempt, answer }, gateway(), ANONYMOUS);
  if (isLinking) toast('success', t('STAFF.LINKED'));
  await goOnWith(response);
}

export default function ReturnPage(): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const isBegun = useRef(false);
  useEffect(() => {
    if (isBegun.current) return;
    isBegun.current = true;
    finish().catch((error: unknown) => setRefusal(errorTexts(error).join(' ')));
  }, []);
  if (!refusal)
    return (
      <GateLayout title={t('STAFF.SIGNING_IN')}>
        <Loader />
      </GateLayout>
    );
  return (
    <GateLayout title={t('STAFF.REFUSED')}>
      <p role="alert">{refusal}</p>
      <StaffButton />
      <GateActions>
        <BackToLogin />
      </GateActions>
    </GateLayout>
  );
}
