import type { ReactNode } from 'react';
import type { Entity } from '../../../contract/catalog';
import { RecordDetails } from '../../resource/form/RecordDetails';
import type { User } from './actions';

/** Other rows say the same in words. */
const REPEATED = ['role', 'active', 'isBlocked'];

export default function UserDetails({ entity, record }: { entity: Entity; record: User }): ReactNode {
  const fields = entity.fields.filter(({ name }) => !REPEATED.includes(name));
  return <RecordDetails entity={{ ...entity, fields }} record={record} />;
}
