import { useState, type ReactNode } from 'react';
import { catalog, entityNamed } from '../../data/catalog';
import { useCan } from '../../data/rights';
import { t } from '../../i18n';
import { features } from '../../shell/feature';
import { Tiles } from './Tiles';

export function FeatureCounts(): ReactNode {
  const can = useCan();
  // Made once, since a filter may hold the present time.
  const [counts] = useState(() =>
    features.flatMap(({ counts = [] }) => counts).map((count) => ({ ...count, filter: count.filter?.() })),
  );
  const counted = counts
    .filter(({ permission }) => can(permission))
    .map(({ entity, label, filter }) => ({ entity: entityNamed(entity), label: label && t(label), filter }));
  return <Tiles title={t('DASHBOARD.OVERVIEW')} counted={counted} />;
}

/** Every top-level entity of the content category, so a new one appears by itself. */
export function ContentCounts(): ReactNode {
  const entities = Object.values(catalog.entities)
    .filter(({ menu, category }) => menu && !menu.group && category === 'content')
    .sort((a, b) => (a.menu?.order ?? 0) - (b.menu?.order ?? 0));
  return <Tiles title={t('DASHBOARD.CONTENT')} counted={entities.map((entity) => ({ entity }))} />;
}
