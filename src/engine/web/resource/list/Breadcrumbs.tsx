import BackIcon from '@mui/icons-material/ArrowBack';
import { Box, Breadcrumbs as Trail, IconButton } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { Link, useParams } from 'react-router';
import type { Entity } from '../../../contract/catalog';
import { parentNameOf } from '../../../contract/nesting';
import { allows } from '../../../contract/permissions';
import { catalog } from '../../data/catalog';
import { rights } from '../../data/rights';
import { labelOf, t } from '../../i18n';
import { reveal } from '../../ui/reveal';
import { useSignal } from '../../ui/signal';
import type { Shown } from '../kinds/kind';
import { shownTitle } from '../record-name';
import { useScreen } from '../screen';
import { tabsOf } from '../tabs';

/** A record that the address names, and the path of the list that it is in. */
interface Ancestor {
  entity: Entity;
  id: number;
  list?: string;
}

/** The records above `entity`'s list, outermost first. */
function ancestorsOf(entity: Entity, params: Record<string, string | undefined>): Ancestor[] {
  const field = entity.nested.find((nested) => nested.routes.length > 0 && params[nested.field])?.field ?? '';
  const parent = catalog.entities[parentNameOf(entity, field) ?? ''];
  if (!parent || !allows(rights.get(), `${parent.module}.read`)) return [];
  const above = ancestorsOf(parent, { ...params, [field]: undefined });
  const owner = above.at(-1);
  const tab = owner && tabsOf(owner.entity, rights.get()).find((one) => one.entity === parent);
  return [
    ...above,
    { entity: parent, id: Number(params[field]), list: tab?.pathFor({ id: owner?.id ?? 0 }) ?? parent.routes[0] },
  ];
}

const useRecordOf = ({ entity, id }: Ancestor): Shown => useGetOne<Shown>(entity.name, { id }).data ?? { id };

/** Leads to the record's details. */
function Name(ancestor: Ancestor): ReactNode {
  const title = shownTitle(ancestor.entity, useRecordOf(ancestor));
  return ancestor.list ? <Link to={`${ancestor.list}/${ancestor.id}`}>{title}</Link> : <span>{title}</span>;
}

function Tabs(parent: Ancestor): ReactNode {
  const [{ entity: shown }, record] = [useScreen(), useRecordOf(parent)];
  const tabs = tabsOf(parent.entity, rights.get());
  if (tabs.length < 2) return null;
  return (
    <nav className="tabs" aria-label={shownTitle(parent.entity, record)}>
      {tabs.map(({ entity, pathFor }) => (
        <Link key={entity.name} to={pathFor(record)} aria-current={entity === shown ? 'page' : undefined}>
          <span ref={entity === shown ? reveal : undefined}>{labelOf(entity.label)}</span>
        </Link>
      ))}
    </nav>
  );
}

/** Above a nested list: the way back, the trail through its parents, and the parent's other lists as tabs. */
export function Breadcrumbs(): ReactNode {
  useSignal(rights);
  const ancestors = ancestorsOf(useScreen().entity, useParams());
  const parent = ancestors.at(-1);
  if (!parent) return null;
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5, mb: 0.5 }}>
        {parent.list && (
          <IconButton size="small" edge="start" component={Link} to={parent.list} aria-label={t('ACTION.GO_BACK')}>
            <BackIcon fontSize="small" />
          </IconButton>
        )}
        <Trail aria-label={t('LIST.BREADCRUMBS')} className="trail">
          {ancestors.flatMap((ancestor) => [
            ancestor.list && (
              <Link key={ancestor.list} to={ancestor.list}>
                {labelOf(ancestor.entity.label)}
              </Link>
            ),
            <Name key={ancestor.entity.name} {...ancestor} />,
          ])}
        </Trail>
      </Box>
      <Tabs {...parent} />
    </>
  );
}
