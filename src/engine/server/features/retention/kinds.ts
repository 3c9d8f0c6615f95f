/** The kinds of data that can be deleted by their age. */
import type { Entity, Label } from '../../../contract/catalog';
import { perApp } from '../../core/app';
import { daysFromNow } from '../../core/days';
import type { Reader, Work } from '../../core/work';
import { deleteIfFew } from '../../resource/long-delete';
import { everyRow, fetchRows, reachable, type RowQuery } from '../../resource/read';
import type { Db } from '../../store/database';

/** What a feature keeps outside of entities. */
export interface Retained {
  name: string;
  label: Label;
  minDays?: number;
  /** Only the oldest can go, so a row that stays holds back all that follow it. */
  inOrder?: boolean;
  /** The rows from before this time, of a table that has an `id`. */
  olderThan(reader: Reader, before: string): RowQuery | Promise<RowQuery>;
  /** Deletes those of a few such rows that may go, and gives their number. */
  remove(work: Work, ids: number[], before: string): Promise<number>;
}

export interface Kind extends Retained {
  entity?: Entity;
}

/** A row's age is that of its last change, so nothing goes that somebody is still working on. */
function kindOf(entity: Entity): Kind {
  return {
    entity,
    name: entity.name,
    label: entity.label,
    olderThan: (reader, before) => reachable(reader, entity).where('updatedAt', '<', before),
    async remove(work, ids, before) {
      const rows = await fetchRows(work, entity, everyRow(work.db, entity).where('id', 'in', ids));
      const stillOld = rows.filter(({ updatedAt }) => String(updatedAt) < before).map(({ id }) => id);
      if (stillOld.length > 0) await deleteIfFew(work, entity, stillOld);
      return stillOld.length;
    },
  };
}

/** Accounts are never among them: erasing a person is a decision. */
export const retainedKinds = perApp(({ catalog, features }): Kind[] => [
  ...Object.values(catalog.entities)
    .filter(({ name, retention, calls }) => name !== catalog.access.accounts && (retention ?? calls.delete))
    .map(kindOf),
  ...features.flatMap(({ retention = [] }) => retention),
]);

export async function periodOf(db: Db, { name }: Kind): Promise<number | undefined> {
  return (await db.selectFrom('retentionPeriod').select('days').where('kind', '=', name).executeTakeFirst())?.days;
}

export const startOf = (days: number): string => daysFromNow(-days);

/** The first of the ids after `after`. Finding them may scan the table, so this is not for inside a write. */
export async function dueIds(
  reader: Reader,
  kind: Kind,
  days: number,
  after: number,
  limit: number,
): Promise<number[]> {
  const due = (await kind.olderThan(reader, startOf(days))).select('id').where('id', '>', after).orderBy('id');
  return (await reader.app.store.slowly(due.limit(limit).compile())).map(({ id }) => id as number);
}
