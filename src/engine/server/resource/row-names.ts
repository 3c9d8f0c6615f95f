import type { Entity } from '../../contract/catalog';
import type { EntityName } from '../../contract/generated';
import type { Reader } from '../core/work';
import { chunks, type Db } from '../store/database';
import { publicTitle } from './change-events';
import { everyRow } from './read';
import type { Row } from './rows';

/** What events call these rows, also those in the trash. It asks for no permission. */
export async function namesOfRows(db: Db, entity: Entity, ids: number[]): Promise<Map<number, string>> {
  const names = new Map<number, string>();
  for (const chunk of chunks([...new Set(ids)])) {
    const rows = everyRow(db, entity).select(['id', ...entity.title]);
    for (const row of (await rows.where('id', 'in', chunk).execute()) as Row[])
      names.set(row.id, publicTitle(entity, row));
    const gone = chunk.filter((id) => !names.has(id));
    if (gone.length === 0) continue;
    const entries = db.selectFrom('trash').select(['recordId', 'title']).where('entity', '=', entity.name);
    for (const { recordId, title } of await entries.where('recordId', 'in', gone).execute()) names.set(recordId, title);
  }
  return names;
}

export const nameOfRow = async ({ app, db }: Reader, entity: EntityName, id: number): Promise<string> =>
  (await namesOfRows(db, app.entity(entity), [id])).get(id) ?? `#${id}`;
