import { getPersonalDataByLinkUrl } from 'haven-console/client';
import { fetchFile, GateLayout, hasStatus, queryValue, saveFile, t, useGateForm } from 'haven-console/gate';
import { useState, type ReactNode } from 'react';
import { BackToLogin, GateActions } from '../links/GateActions';

/** Nothing is fetched until the button is pressed, since a mail scanner opens links too. */
export default function MailedDataPage(): ReactNode {
  const token = queryValue('token');
  const [isExpired, setExpired] = useState(!token);
  const form = useGateForm({}, async () => {
    try {
      const file = await fetchFile(getPersonalDataByLinkUrl({ token: token ?? '' }), { anonymous: true });
      saveFile(file, 'personal-data.zip');
    } catch (error) {
      if (!hasStatus(error, 403)) throw error;
      setExpired(true);
    }
  });
  if (isExpired)
    return (
      <GateLayout title={t('API.LINK_EXPIRED')} intro={t('MY_DATA.EXPIRED')}>
        <GateActions>
          <BackToLogin />
        </GateActions>
      </GateLayout>
    );
  return (
    <GateLayout title={t('MY_DATA.TITLE')} intro={t('MY_DATA.INTRO')}>
      <form onSubmit={form.onSubmit}>
        <button className="gate-button" disabled={form.isSubmitting}>
          {t(form.isSubmitting ? 'MY_DATA.PREPARING' : 'MY_DATA.DOWNLOAD')}
        </button>
      </form>
    </GateLayout>
  );
}
