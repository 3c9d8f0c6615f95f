import type { Entity } from '../../contract/catalog';
import { SYSTEM } from '../access/actor';
import type { App } from '../core/app';
import { daysFromNow } from '../core/days';
import { write, type Work } from '../core/work';
import { insertAll } from '../store/database';
import { publicTitle } from './change-events';
import { filesOf, type Row } from './rows';
import { forgetFiles } from './stored-files';
import { keysOf } from './upload';

export const TRASH_DAYS = 30;

export async function moveToTrash({ db, actor }: Work, entity: Entity, rows: Row[]): Promise<void> {
  const deletedAt = new Date().toISOString();
  const entries = rows.map((row) => ({
    entity: entity.name,
    recordId: row.id,
    title: publicTitle(entity, row),
    content: JSON.stringify(row),
    fileKeys: JSON.stringify(filesOf(entity, row).flatMap(keysOf)),
    deletedBy: actor.userId,
    deletedAt,
  }));
  await insertAll(db, 'trash', entries);
}

export function sweepTrash(app: App): Promise<void> {
  const limit = daysFromNow(-TRASH_DAYS);
  return write({ app, actor: SYSTEM }, async (work) => {
    const swept = await work.db.deleteFrom('trash').where('deletedAt', '<', limit).returning('fileKeys').execute();
    await forgetFiles(
      work,
      swept.flatMap(({ fileKeys }) => JSON.parse(fileKeys ?? '[]') as string[]),
    );
  });
}
