import { Breadcrumbs as Trail } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { Link } from 'react-router';
import { findField, titleOf, type Entity } from '../../../contract/catalog';
import { entityNamed } from '../../../contract/entities';
import { useCan } from '../../data/rights';
import { labelOf, t } from '../../i18n';
import type { Shown } from '../kinds/kind';
import { useScreen } from '../screen';

function ParentTrail({ parent, id }: { parent: Entity; id: number }): ReactNode {
  const mayRead = useCan()(`${parent.module}.read`);
  const { data } = useGetOne<Shown>(parent.name, { id }, { enabled: mayRead });
  if (!mayRead) return null;
  return (
    <Trail aria-label={t('LIST.BREADCRUMBS')} sx={{ mb: 0.5, fontSize: 14 }}>
      {parent.routes[0] && <Link to={parent.routes[0]}>{labelOf(parent.label)}</Link>}
      <span>{titleOf(parent, data ?? { id })}</span>
    </Trail>
  );
}

/** Above a nested list: the parent's list, and the parent. */
export function Breadcrumbs(): ReactNode {
  const { entity, parent } = useScreen();
  const reference = parent && findField(entity, parent.field)?.reference;
  return parent && reference && <ParentTrail parent={entityNamed(reference.entity)} id={parent.id} />;
}
