import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entity } from '../../contract/catalog';
import { SYSTEM } from '../access/actor';
import type { App } from '../core/app';
import { daysFromNow } from '../core/days';
import { write, type Work } from '../core/work';
import { insertAll, type Columns } from '../store/database';
import { guardTrash } from './guards';
import { filesOf, storedFields, type Row, type Values } from './rows';
import { forgetFiles } from './stored-files';
import { keysOf } from './upload';

export const TRASH_DAYS = 30;

const SWEPT_AT_ONCE = 1000;

/** The row that an entry holds, ready to be stored again. It may be older than a rename or a new field. */
export function valuesOf(entity: Entity, entry: { content: string }): Values {
  const content = JSON.parse(entry.content) as Columns;
  const values = storedFields(entity).map(({ name, renamedFrom = [] }) => [
    name,
    content[[name, ...renamedFrom].find((known) => known in content) ?? name],
  ]);
  return { ...(Object.fromEntries(values) as Values), updatedAt: undefined };
}

/** The same with its sealed values opened. */
export const openedValuesOf = ({ seals }: App, entity: Entity, entry: { content: string }): Values =>
  seals.of(entity.name).open(valuesOf(entity, entry));

export async function moveToTrash(
  { app, db, actor }: Work,
  entity: Entity,
  rows: Row[],
  { titles, cascaded }: { titles: string[]; cascaded: boolean },
): Promise<void> {
  const deletedAt = new Date().toISOString();
  const entries = rows.map((row, index) => ({
    entity: entity.name,
    recordId: row.id,
    title: titles[index],
    content: JSON.stringify(app.seals.of(entity.name).seal(row.id, row)),
    fileKeys: JSON.stringify(filesOf(entity, row).flatMap(keysOf)),
    cascaded,
    deletedBy: actor.userId,
    deletedAt,
  }));
  await insertAll(db, 'trash', entries);
}

/** In short writes, since all that went in one delete expires together. */
export async function sweepTrash(app: App): Promise<void> {
  const limit = daysFromNow(-TRASH_DAYS);
  const sweepSome = async (work: Work): Promise<number> => {
    await guardTrash(work);
    const some = work.db.selectFrom('trash').select('id').where('deletedAt', '<', limit).limit(SWEPT_AT_ONCE);
    const swept = await work.db.deleteFrom('trash').where('id', 'in', some).returning('fileKeys').execute();
    await forgetFiles(
      work,
      swept.flatMap(({ fileKeys }) => JSON.parse(fileKeys ?? '[]') as string[]),
    );
    return swept.length;
  };
  while ((await write({ app, actor: SYSTEM }, sweepSome)) === SWEPT_AT_ONCE) await nextTurn();
}
