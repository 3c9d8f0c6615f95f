/** Finds, without writing, all that deleting some rows would reach. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entity, Field } from '../../contract/catalog';
import type { Reader } from '../core/work';
import { chunks } from '../store/database';
import type { RowQuery } from './read';
import { pointingAt, referrersOf } from './remove';

/** The rows of `entity` whose `field` points at one of the `targetIds`. */
export interface Reached {
  entity: Entity;
  field: Field;
  ids: number[];
  target: Entity;
  targetIds: number[];
}

export interface Cascade {
  /** The rows that would be deleted, with the ones that were asked for. */
  going: Map<Entity, Set<number>>;
  /** The rows that would stay, and either lose their link or hold the delete back. */
  staying: Reached[];
}

const QUICK_ROWS = 2000;

async function idsOf({ app }: Reader, rows: RowQuery): Promise<number[]> {
  const all = rows.select('id');
  const first = await all.limit(QUICK_ROWS).execute();
  return (first.length < QUICK_ROWS ? first : await app.store.slowly(all.compile())).map(({ id }) => id as number);
}

/** Not for inside a write. */
export async function cascadeOf(reader: Reader, root: Entity, rootIds: number[]): Promise<Cascade> {
  const going = new Map([[root, new Set(rootIds)]]);
  const others: Reached[] = [];

  async function follow(target: Entity, all: number[]): Promise<void> {
    for (const { entity, field } of referrersOf(reader.app, target)) {
      for (const targetIds of chunks(all)) {
        await nextTurn();
        const ids = await idsOf(reader, pointingAt(reader.db, entity, field, targetIds));
        if (field.reference?.onDelete !== 'cascade') {
          others.push({ entity, field, ids, target, targetIds });
          continue;
        }
        const known = going.get(entity) ?? new Set();
        going.set(entity, known);
        const fresh = ids.filter((id) => !known.has(id));
        for (const id of fresh) known.add(id);
        await follow(entity, fresh);
      }
    }
  }
  await follow(root, rootIds);
  const staying = others.map((some) => ({ ...some, ids: some.ids.filter((id) => !going.get(some.entity)?.has(id)) }));
  return { going, staying };
}
