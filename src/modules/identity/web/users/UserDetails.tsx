import { Tab, Tabs } from '@mui/material';
import { Loader, RecordDetails, t, type Entity } from 'haven-console/web';
import { Suspense, useId, useState, type ReactNode } from 'react';
import type { User } from './actions';
import { usePersonParts } from './use-person-parts';

/** Other rows say the same in words. */
const REPEATED = ['role', 'active', 'isBlocked'];

const PROFILE = 'PERSONAL.PROFILE';

export default function UserDetails({ entity, record }: { entity: Entity; record: User }): ReactNode {
  const tabs = usePersonParts('tabs');
  const [shown, setShown] = useState(PROFILE);
  const panelId = useId();
  const fields = entity.fields.filter(({ name }) => !REPEATED.includes(name));
  const profile = <RecordDetails entity={{ ...entity, fields }} record={record} />;
  if (tabs.length === 0) return profile;
  const chosen = tabs.find(({ title }) => title === shown);
  return (
    <>
      <Tabs
        value={chosen?.title ?? PROFILE}
        onChange={(_event, title: string) => setShown(title)}
        sx={{ mb: 2, borderBottom: 1, borderColor: 'divider' }}
      >
        {[PROFILE, ...tabs.map(({ title }) => title)].map((title) => (
          <Tab key={title} value={title} label={t(title)} aria-controls={panelId} />
        ))}
      </Tabs>
      <div id={panelId} role="tabpanel" aria-label={t(shown)}>
        <Suspense fallback={<Loader />}>{chosen ? <chosen.Component userId={record.id} /> : profile}</Suspense>
      </div>
    </>
  );
}
