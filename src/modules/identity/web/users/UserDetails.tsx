import { RecordDetails, type Entity } from 'haven-console/web';
import type { ReactNode } from 'react';
import type { User } from './actions';

/** Other rows say the same in words. */
const REPEATED = ['role', 'active', 'isBlocked'];

export default function UserDetails({ entity, record }: { entity: Entity; record: User }): ReactNode {
  const fields = entity.fields.filter(({ name }) => !REPEATED.includes(name));
  return <RecordDetails entity={{ ...entity, fields }} record={record} />;
}
