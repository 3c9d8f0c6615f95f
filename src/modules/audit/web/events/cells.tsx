import { Badge, formatSecond, ScreenLink, t, useScreen, type CellProps, type Records } from 'haven-console/web';
import type { ReactNode } from 'react';
import { nameOf } from './names';
import { useEventNames } from './use-event-names';

export type EventCell = CellProps<Records['systemEvent']>;

const COLORS: Record<string, string> = {
  create: 'success',
  update: 'info',
  delete: 'warning',
  erase: 'warning',
  refusal: 'error',
  'login-failed': 'error',
  failure: 'critical',
};

export const Time = ({ record: { createdAt } }: EventCell): ReactNode =>
  createdAt && <time dateTime={createdAt}>{formatSecond(createdAt)}</time>;

export const Person = ({ record: { user } }: EventCell): ReactNode =>
  user ? nameOf('user', user) : <span className="muted">{t('EVENT.STRANGER')}</span>;

export const Action = ({ record: { action } }: EventCell): ReactNode => (
  <Badge color={COLORS[action]}>{nameOf('action', action)}</Badge>
);

export const Category = ({ record }: EventCell): ReactNode => nameOf('category', record.category);

function SubjectName({ eventId, entity, id }: { eventId: number; entity: string; id: number }): ReactNode {
  const name = useEventNames(eventId)(entity, id);
  return name ? `: ${name}` : ` #${id}`;
}

/** Leads to everything that has happened to the same record. */
export function Subject({ record: { id, performedOn, objectId }, full }: EventCell): ReactNode {
  const { base } = useScreen();
  if (!performedOn || !objectId) return performedOn && nameOf('performedOn', performedOn);
  const search = new URLSearchParams({ filter: JSON.stringify({ performedOn, objectId }) });
  return (
    <ScreenLink href={`${base}?${search}`} title={t('EVENT.OF_THIS_RECORD')}>
      {nameOf('performedOn', performedOn)}
      {full && <SubjectName eventId={id} entity={performedOn} id={objectId} />}
    </ScreenLink>
  );
}
