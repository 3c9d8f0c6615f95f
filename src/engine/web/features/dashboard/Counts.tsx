import { useState, type ReactNode } from 'react';
import { catalog, entityNamed } from '../../../contract/entities';
import { ROLE } from '../../../contract/roles';
import { serverNow } from '../../data/clock';
import { useCan } from '../../data/rights';
import { t } from '../../i18n';
import { Tiles, type Counted } from './Tiles';

/** Today and the six days before it, on the viewer's clock. */
function startOfLastWeek(): string {
  const now = new Date(serverNow());
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - 6).toISOString();
}

export function PracticeCounts(): ReactNode {
  const [since] = useState(startOfLastWeek);
  const [user, entry] = [entityNamed('user'), entityNamed('journalEntry')];
  const therapists = { entity: user, label: t('DASHBOARD.THERAPISTS'), filter: { roleId: ROLE.therapist } };
  const counted: Counted[] = [
    { entity: user },
    ...(useCan()('administrator') ? [therapists] : []),
    { entity: entry },
    { entity: entry, label: t('DASHBOARD.RECENT_ENTRIES'), filter: { createdAt_gte: since } },
    { entity: entityNamed('comment') },
    { entity: entityNamed('invoice'), label: t('DASHBOARD.OPEN_INVOICES'), filter: { status: 'open' } },
  ];
  return <Tiles title={t('DASHBOARD.PRACTICE')} counted={counted} />;
}

/** Every top-level entity of the content category, so a new one appears by itself. */
export function ContentCounts(): ReactNode {
  const entities = Object.values(catalog.entities)
    .filter(({ menu, category }) => menu && !menu.group && category === 'content')
    .sort((a, b) => (a.menu?.order ?? 0) - (b.menu?.order ?? 0));
  return <Tiles title={t('DASHBOARD.CONTENT')} counted={entities.map((entity) => ({ entity }))} />;
}
