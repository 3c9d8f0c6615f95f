/** An ordered entity's rows sort by a fraction, and then by id. A row gets between two others by taking their mean. */
import { sql, type SqlBool } from 'kysely';
import { POSITION, type Entity } from '../../contract/catalog';
import type { Work } from '../core/work';
import { untyped, type Columns, type Db } from '../store/database';
import type { Draft } from './constraints';
import { countRows, everyRow, type RowQuery } from './read';
import type { Row } from './rows';

export type Side = 'before' | 'after';

interface Place {
  id: number;
  position: number;
}

/** Rows that are spread out get at least this far apart, which is room for some twenty more halvings. */
const ROOMY = 2 ** -10;

/** Taken before any position is read to choose another. */
export const guardOrder = (work: Work, entity: Entity): Promise<void> => work.guard('order', entity.name);

export const haveSameParent = ({ ordered }: Entity, a: Columns, b: Columns): boolean =>
  !ordered?.within || (a[ordered.within] ?? null) === (b[ordered.within] ?? null);

/** The other rows of the same parent, whoever may see them. */
function siblingsOf(db: Db, entity: Entity, row: Row): RowQuery {
  const others = everyRow(db, entity).where('id', '!=', row.id);
  const parent = entity.ordered?.within;
  return parent ? others.where(parent, row[parent] === null ? 'is' : '=', row[parent]) : others;
}

function beyond(rows: RowQuery, side: Side, { id, position }: Columns): RowQuery {
  const sign = sql.raw(side === 'before' ? '<' : '>');
  return rows.where(sql<SqlBool>`(${sql.id(POSITION)}, "id") ${sign} (${position}, ${id})`);
}

/** The first `count` rows on one side of `from`, or from the end of that side's opposite. */
async function nearest(rows: RowQuery, side: Side, from: Place | undefined, count = 1): Promise<Place[]> {
  const order = sql.raw(side === 'before' ? 'desc nulls last' : 'asc nulls first');
  const found = await (from ? beyond(rows, side, { ...from }) : rows)
    .select(['id', POSITION])
    .orderBy(sql`${sql.id(POSITION)} ${order}`)
    .orderBy('id', side === 'before' ? 'desc' : 'asc')
    .limit(count)
    .execute();
  return found as unknown as Place[];
}

async function lastPosition(db: Db, entity: Entity): Promise<number> {
  const [last] = await nearest(everyRow(db, entity), 'before', undefined);
  return Math.floor(last?.position ?? 0);
}

/** A new row goes last, and so does one that gets another parent. One that comes back from the trash has its place. */
export async function placeLast(work: Work, entity: Entity, changes: Draft[], rows: Row[]): Promise<void> {
  if (!entity.ordered) return;
  const unplaced = rows.filter((row, index) => {
    const { values, previous } = changes[index] as Draft;
    return values[POSITION] == null && (!previous || !haveSameParent(entity, previous, row));
  });
  if (unplaced.length === 0) return;
  await guardOrder(work, entity);
  const last = await lastPosition(work.db, entity);
  unplaced.forEach((row, index) => (row[POSITION] = last + index + 1));
}

/**
 * Halving one gap uses up a fraction's digits after about forty moves. The few rows that crowd behind `low` are then
 * spread out. Their order stays, so they get no event and no new `updatedAt`. Gives a free position next to `low`.
 */
async function makeRoom(db: Db, entity: Entity, siblings: RowQuery, low: Place): Promise<number> {
  for (let count = 1; ; count *= 2) {
    const found = await nearest(siblings, 'after', low, count + 1);
    const bound = found[count];
    const step = bound ? (bound.position - low.position) / (count + 2) : 1;
    if (step < ROOMY) continue;
    for (const [index, { id }] of found.slice(0, count).entries()) {
      const position = low.position + step * (index + 2);
      await untyped(db).updateTable(entity.name).set({ position }).where('id', '=', id).execute();
    }
    return low.position + step;
  }
}

const placeOf = (row: Row): Place => ({ id: row.id, position: Number(row[POSITION]) });

const precedes = (a: Place, b: Place): boolean => (a.position - b.position || a.id - b.id) < 0;

/** The position that puts `row` on that side of `anchor`: its own, if it is there. Without an anchor, before nothing is last. */
export async function positionBeside(db: Db, entity: Entity, row: Row, side: Side, anchor?: Row): Promise<number> {
  const siblings = siblingsOf(db, entity, row);
  const fixed = anchor && placeOf(anchor);
  const [other] = await nearest(siblings, side, fixed);
  const low = side === 'before' ? other : fixed;
  const high = side === 'before' ? fixed : other;
  const own = placeOf(row);
  if ((!low || precedes(low, own)) && (!high || precedes(own, high))) return own.position;
  if (!high) return (await lastPosition(db, entity)) + 1;
  if (!low) return Math.ceil(high.position) - 1;
  const middle = (low.position + high.position) / 2;
  return low.position < middle && middle < high.position ? middle : makeRoom(db, entity, siblings, low);
}

/** Which of its parent's rows this is, from 1. */
export const rankOf = async (db: Db, entity: Entity, row: Row): Promise<number> =>
  (await countRows(beyond(siblingsOf(db, entity, row), 'before', row))) + 1;
