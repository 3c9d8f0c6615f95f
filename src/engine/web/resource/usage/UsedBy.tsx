import { useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Entity, Field } from '../../../contract/catalog';
import { allows, type Rights } from '../../../contract/permissions';
import { usesOf } from '../../../contract/usage';
import { catalog } from '../../data/catalog';
import { api } from '../../data/product';
import { rights } from '../../data/rights';
import { labelOf, t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { LoadFailure } from '../../ui/EmptyState';
import { useSignal } from '../../ui/signal';
import { following } from '../follow';
import type { Shown } from '../kinds/kind';
import { isNoSuchCall, lackingCalls, noteIfLacking } from '../transfer/optional-calls';
import './usage.css';

/** The list of just those rows: a screen under the record, or else the entity's own with a filter. */
function pathTo(entity: Entity, field: Field, record: Shown, held: Rights): string | undefined {
  const values: Record<string, unknown> = { ...record, [field.name]: record.id };
  const nested = entity.nested
    .filter((list) => list.field === field.name && (!list.permission || allows(held, list.permission)))
    .flatMap(({ routes }) => routes)
    .map((route) => route.replace(/:(\w+)/g, (part, name: string) => String(values[name] ?? part)))
    .find((path) => !path.includes(':'));
  const filter = encodeURIComponent(JSON.stringify({ [field.name]: record.id }));
  return nested ?? (entity.routes[0] && `${entity.routes[0]}?filter=${filter}`);
}

interface UsedByProps {
  entity: Entity;
  record: Shown;
  /** It stands alone under a title of its own, so it also says when there is nothing. */
  isAlone?: boolean;
}

/** What refers to a record, as far as the account may read it. */
export function UsedBy({ entity: target, record, isAlone }: UsedByProps): ReactNode {
  const held = useSignal(rights);
  const heading = useId();
  const uses = usesOf(catalog, target, held);
  const isAsked = uses.length > 0 && !lackingCalls.get().includes('usage');
  const { data, error, refetch } = useQuery({
    queryKey: [target.name, 'usage', record.id],
    queryFn: async ({ signal }) =>
      (await api.recordUsage(target.name, record.id, { signal }).catch(noteIfLacking('usage'))).response,
    enabled: isAsked,
    gcTime: 0,
    meta: following(...uses.map(({ entity }) => entity.name)),
  });
  if (!isAlone && (!isAsked || isNoSuchCall(error))) return null;

  const lines = uses.flatMap(({ entity, field }) => {
    const count = data?.find((usage) => usage.entity === entity.name && usage.field === field.name)?.count;
    if (!count) return [];
    // Such as a user's therapist, where "Users" alone would not tell how they refer to this one.
    const isPlain = field.name.toLowerCase().startsWith(target.name.toLowerCase()) && entity !== target;
    const name = isPlain ? labelOf(entity.label) : `${labelOf(entity.label)} (${labelOf(field.label)})`;
    const path = pathTo(entity, field, record, held);
    return (
      <li key={`${entity.name} ${field.name}`}>
        {path ? <Link to={path}>{name}</Link> : <span>{name}</span>} <b>{formatNumber(count)}</b>
      </li>
    );
  });
  return (
    <section className="usage" aria-labelledby={isAlone ? undefined : heading}>
      {!isAlone && <h3 id={heading}>{t('USAGE.TITLE')}</h3>}
      {error ? (
        <LoadFailure error={error} retry={refetch} />
      ) : lines.length > 0 ? (
        <ul>{lines}</ul>
      ) : (
        <p className="muted">{t(isAsked && !data ? 'SHELL.LOADING' : 'USAGE.NONE')}</p>
      )}
    </section>
  );
}
