import { entityNamed, titleOf, useCan, type Shown } from 'haven-console/web';
import type { ReactNode } from 'react';
import { useGetManyAggregate } from 'react-admin';
import type { EventCell } from './cells';

const USER = entityNamed('user');
const MENTION = /\buser #(\d{1,15})\b/i;

function WithName({ text, id }: { text: string; id: number }): ReactNode {
  const mayRead = useCan()(`${USER.module}.read`);
  const { data } = useGetManyAggregate<Shown>(USER.name, { ids: [id] }, { enabled: mayRead });
  const user = data?.find((found) => found.id === id);
  return user ? text.replace(MENTION, () => titleOf(USER, user)) : text;
}

/** The trail holds a person's number, so that an erasure leaves no name. Those who may read the account see the name. */
export function Description({ record: { description, action } }: EventCell): ReactNode {
  const id = action === 'erase' ? undefined : MENTION.exec(description)?.[1];
  return <span className="in-full">{id ? <WithName text={description} id={Number(id)} /> : description}</span>;
}
