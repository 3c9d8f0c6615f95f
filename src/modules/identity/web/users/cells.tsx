import { entityNamed, findField, showValue, Thumbnail, titleOf, type CellProps, type Field } from 'haven-console/web';
import type { ReactNode } from 'react';
import { statusOf } from '../../contract/account-status';
import type { User } from './actions';

export const userField = (name: string): Field => findField(entityNamed('user'), name) as Field;

/** Worked out here, since another backend may send only the two flags. */
export function Status({ record }: { record: { id: number; active: boolean; isBlocked?: boolean } }): ReactNode {
  return showValue({ field: userField('status'), record: { id: record.id, status: statusOf(record) } });
}

/** That backend may also send the role by its name alone. */
export const Role = (props: CellProps<User>): ReactNode =>
  showValue(props) ?? String(props.record.role?.roleName ?? '');

export function Portrait(props: CellProps<User>): ReactNode {
  const { avatar, avatarInfo, firstName, lastName } = props.record;
  if (props.full) return showValue(props);
  return avatar ? (
    <Thumbnail
      className="portrait"
      url={avatar}
      smallUrl={avatarInfo?.thumbnail}
      name={titleOf(entityNamed('user'), props.record)}
    />
  ) : (
    <span className="portrait" aria-hidden>
      {[firstName, lastName].map((name) => [...(name ?? '')][0]).join('')}
    </span>
  );
}
