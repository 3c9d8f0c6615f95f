/** For a feature's call that changes or shows one record, under the permission of its own operation. */
import type { EntityName, Records } from '../../contract/generated';
import { conflict } from '../core/failure';
import { write, type Reader } from '../core/work';
import type { Stored } from '../store/database';
import { checkTargets } from './constraints';
import { seenAtIn } from './input';
import { present } from './present';
import { findRow, reachable } from './read';
import type { Row } from './rows';
import { updateRows } from './save';
import type { NewValues } from './typed';

/** The row, if it is within the caller's scope. */
export async function reachedRow<E extends EntityName>(reader: Reader, name: E, id: number): Promise<Stored<E> & Row> {
  const entity = reader.app.entity(name);
  return (await findRow(reader, entity, id, reachable(reader, entity))) as Stored<E> & Row;
}

export async function recordOf<E extends EntityName>(
  reader: Reader,
  name: E,
  row: { id: number },
): Promise<Records[E]> {
  return (await present(reader, reader.app.entity(name), [row]))[0] as Records[E];
}

/**
 * Writes what `change` makes of a row within the caller's scope, and answers with the record.
 * A call whose body has an `updatedAt` is refused if the row has changed since.
 */
export function changeRecord<E extends EntityName>(
  caller: Reader & { body?: unknown },
  name: E,
  id: number,
  change: (row: Stored<E>) => NewValues<E>,
): Promise<Records[E]> {
  return write(caller, async (work) => {
    const [entity, previous] = [work.app.entity(name), await reachedRow(work, name, id)];
    const seenAt = seenAtIn(caller.body);
    if (seenAt && seenAt !== previous.updatedAt) throw conflict({ msg: 'CHANGED_MEANWHILE', param: 'updatedAt' });
    const drafts = [{ previous, values: change(previous) }];
    await checkTargets(work.app, entity, drafts, (target) => reachable(work, target));
    const [row] = await updateRows(work, entity, drafts);
    return recordOf(work, name, row as Row);
  });
}
