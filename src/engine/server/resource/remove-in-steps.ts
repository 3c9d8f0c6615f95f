/**
 * Deletes a row from the leaves up, since no commit may leave a reference without its target. A row that has much
 * under it is opened first: its `beforeDelete` runs, and it gets its event and its entry in the trash. It is closed
 * once nothing refers to it. So rules and events come in the same order as in one write.
 */
import type { Entity, Field } from '../../contract/catalog';
import { joinTable } from '../../contract/storage';
import type { Work } from '../core/work';
import { untyped } from '../store/database';
import type { Cascade } from './cascade';
import { countPlain, deletePlain, PLAIN_PER_ROW } from './plain-dependents';
import { everyRow, fetchRows, type RowQuery } from './read';
import {
  beginDeleting,
  clearLinks,
  deleteRows,
  endDeleting,
  goesToTrash,
  pointingAt,
  referrersOf,
  type Deleting,
} from './remove';
import type { Row } from './rows';

/** Rows that are deleted as far as rules and events know, but are still stored. */
export interface Opened extends Required<Pick<Deleting, 'toTrash' | 'cascaded'>> {
  entity: string;
  ids: number[];
}

interface Step {
  work: Work;
  /** The outermost first. */
  opened: Opened[];
  going: Cascade['going'];
  size: number;
}

const openIds = (opened: Opened[], entity: Entity): number[] =>
  opened.flatMap((rows) => (rows.entity === entity.name ? rows.ids : []));

function stillClosed({ opened }: Step, entity: Entity, rows: RowQuery): RowQuery {
  const open = openIds(opened, entity);
  return open.length > 0 ? rows.where('id', 'not in', open) : rows;
}

/** How much of `room` is left after all that deleting these rows would reach. It stops counting below zero. */
async function roomAfter(work: Work, target: Entity, ids: number[], room: number): Promise<number> {
  let left = room - (await countPlain(work, target.name, ids, Math.ceil(room + 1) * PLAIN_PER_ROW)) / PLAIN_PER_ROW;
  for (const { entity, field } of referrersOf(work.app, target)) {
    if (left < 0 || field.reference?.onDelete === 'restrict') continue;
    const some = pointingAt(work.db, entity, field, ids).limit(Math.ceil(left) + 1);
    const found = (await some.select('id').execute()).map(({ id }) => id as number);
    left -= found.length;
    if (left >= 0 && found.length > 0 && field.reference?.onDelete === 'cascade')
      left = await roomAfter(work, entity, found, left);
  }
  return left;
}

/** In one write, rows that go together are all gone at once, so none of them holds another back. */
async function makeWay(step: Step, entity: Entity, field: Field, ids: number[], toTrash: boolean): Promise<void> {
  const { work, opened, going } = step;
  const db = untyped(work.db);
  const open = openIds(opened, entity);
  if (open.length > 0 && field.kind === 'reference')
    await db
      .updateTable(entity.name)
      .set(field.name, null)
      .where('id', 'in', open)
      .where(field.name, 'in', ids)
      .execute();
  else if (open.length > 0) {
    const links = db.deleteFrom(joinTable(entity.name, field.name));
    await links.where('ownerId', 'in', open).where('targetId', 'in', ids).execute();
  }
  if (field.reference?.onDelete !== 'restrict' || !going.get(entity)?.size) return;
  const holding = await fetchRows(work, entity, pointingAt(work.db, entity, field, ids));
  const rows = holding.filter(({ id }) => going.get(entity)?.has(id));
  if (rows.length > 0) await deleteRows(work, entity, rows, along(step, goesToTrash(entity, toTrash)));
}

const along = (step: Step, toTrash: boolean, cascaded = true): Deleting => ({
  toTrash,
  cascaded,
  beforeRelease: (...what) => makeWay(step, ...what),
});

export async function open(
  work: Work,
  entity: Entity,
  rows: Row[],
  how: Omit<Opened, 'entity' | 'ids'>,
): Promise<Opened> {
  await beginDeleting(work, entity, rows, how);
  return { entity: entity.name, ids: rows.map(({ id }) => id), ...how };
}

/** Takes one step, and gives the rows that are open after it and how many rows it dealt with. */
export async function removeSome(step: Step): Promise<{ opened: Opened[]; count: number }> {
  const { work, opened, size } = step;
  const { ids, toTrash, cascaded, ...last } = opened.at(-1) as Opened;
  const target = work.app.entity(last.entity);
  if (
    (await countPlain(work, target.name, ids, 1)) > 0 &&
    (await deletePlain(work, target.name, ids, size * PLAIN_PER_ROW)) > 0
  )
    return { opened, count: 0 };

  for (const { entity, field } of referrersOf(work.app, target)) {
    if (field.reference?.onDelete === 'restrict') continue;
    const some = stillClosed(step, entity, pointingAt(work.db, entity, field, ids)).limit(size);
    const rows = await fetchRows(work, entity, some);
    if (rows.length === 0) continue;
    const count = rows.length;
    if (field.reference?.onDelete === 'clear') {
      await clearLinks(work, { target, ids, entity, field, rows, toTrash });
      return { opened, count };
    }
    const how = { toTrash: goesToTrash(entity, toTrash), cascaded: true };
    const rowIds = rows.map(({ id }) => id);
    const room = await roomAfter(work, entity, rowIds, size);
    if (room < 0) return { opened: [...opened, await open(work, entity, rows, how)], count };
    await deleteRows(work, entity, rows, along(step, how.toTrash));
    return { opened, count: count + Math.floor(size - room) };
  }

  const outer = { ...step, opened: opened.slice(0, -1) };
  const rows = await fetchRows(work, target, everyRow(work.db, target).where('id', 'in', ids));
  await endDeleting(work, target, rows, along(outer, toTrash, cascaded));
  work.afterCommit(() => work.app.bus.publish('changed', { entity: target.name, action: 'delete' }));
  return { opened: outer.opened, count: 0 };
}
