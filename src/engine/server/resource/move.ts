import { POSITION, type Entity } from '../../contract/catalog';
import { demand } from '../access/actor';
import { invalid } from '../core/failure';
import type { SystemEvent } from '../core/events';
import type { Work } from '../core/work';
import type { Columns } from '../store/database';
import { publicTitle } from './change-events';
import { guardOrder, haveSameParent, positionBeside, rankOf, type Side } from './positions';
import { fetchRows, findRow, reachable } from './read';
import { updateRecords } from './requests';
import type { Row } from './rows';

/** `{ before: 7 }` or `{ after: 7 }`. Before nothing is the end, and after nothing the beginning. */
export interface Destination {
  side: Side;
  id: number | null;
}

export function destinationIn(body: unknown): Destination {
  const given = Object(body) as Columns;
  const [side, other] = (['before', 'after'] as const).filter((name) => given[name] !== undefined);
  if (!side) throw invalid({ msg: 'REQUIRED', param: 'before' });
  if (other) throw invalid({ msg: 'MOVE_TWO_PLACES', param: other });
  const id = given[side];
  if (id !== null && !Number.isSafeInteger(id)) throw invalid({ msg: 'ID_NOT_A_NUMBER', param: side });
  return { side, id: id as number | null };
}

async function anchorOf(work: Work, entity: Entity, row: Row, { side, id }: Destination): Promise<Row | undefined> {
  if (id === null) return undefined;
  const [anchor] = await fetchRows(work, entity, reachable(work, entity).where('id', '=', id));
  if (!anchor) throw invalid({ msg: 'REFERENCE_NOT_FOUND', param: side });
  if (!haveSameParent(entity, row, anchor)) throw invalid({ msg: 'MOVE_OTHER_PARENT', param: side });
  return anchor;
}

/** A move is an update of the row's position, under the same rights and rules. */
export async function moveRecord(work: Work, entity: Entity, id: number, destination: Destination): Promise<Row> {
  demand(work.actor, `${entity.module}.update`);
  await guardOrder(work, entity);
  const row = await findRow(work, entity, id, reachable(work, entity));
  const anchor = await anchorOf(work, entity, row, destination);
  if (anchor?.id === id) return row;
  const before = await rankOf(work.db, entity, row);
  const position = await positionBeside(work.db, entity, row, destination.side, anchor);
  const after = await rankOf(work.db, entity, { ...row, position });
  if (after === before) return row;
  // The fraction would tell nobody anything, so the event has the row's place in its list.
  const record = (event: SystemEvent): void => {
    if (event.objectType !== entity.name || event.objectId !== id) return work.record(event);
    const description = `Moved ${entity.singular.en} ${publicTitle(entity, row)}`;
    work.record({ ...event, description, changes: { ...event.changes, [POSITION]: { before, after } } });
  };
  return (await updateRecords({ ...work, record }, entity, [{ id, values: { position } }]))[0] as Row;
}
