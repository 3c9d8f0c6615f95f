/** The links that other rows had to a deleted one. Its entry in the trash keeps them, and a restore puts them back. */
import { findField, type Entity, type Field } from '../../contract/catalog';
import type { Work } from '../core/work';
import { chunks, type Columns, type Db, type Stored } from '../store/database';
import { everyRow, rowsById } from './read';
import { idsIn } from './rows';
import { updateRows } from './save';

/** The rows of `entity` whose `field` pointed at the deleted one. */
export interface Links {
  entity: string;
  field: string;
  ids: number[];
}

export const linksIn = ({ links }: Pick<Stored<'trash'>, 'links'>): Links[] => JSON.parse(links ?? '[]') as Links[];

/** Does nothing if the target is not in the trash. */
export async function keepLinks(db: Db, target: Entity, targetId: number, links: Links): Promise<void> {
  const entries = db.selectFrom('trash').select(['id', 'links']).where('entity', '=', target.name);
  const entry = await entries.where('recordId', '=', targetId).executeTakeFirst();
  if (!entry) return;
  const all = JSON.stringify([...linksIn(entry), links]);
  await db.updateTable('trash').set({ links: all }).where('id', '=', entry.id).execute();
}

/** A single reference that was given another target meanwhile keeps that one. */
const withLink = (field: Field, value: unknown, targetId: number): unknown =>
  field.kind === 'references' ? [...new Set([...idsIn(value), targetId])] : (value ?? targetId);

/** A row that has been deleted since gets its link when it is restored in turn. */
async function relinkInTrash(db: Db, entity: Entity, field: Field, ids: number[], targetId: number): Promise<void> {
  const entries = db.selectFrom('trash').select(['id', 'content']).where('entity', '=', entity.name);
  for (const chunk of chunks(ids)) {
    for (const entry of await entries.where('recordId', 'in', chunk).execute()) {
      const row = JSON.parse(entry.content) as Columns;
      const content = JSON.stringify({ ...row, [field.name]: withLink(field, row[field.name], targetId) });
      await db.updateTable('trash').set({ content }).where('id', '=', entry.id).execute();
    }
  }
}

export async function restoreLinks(
  work: Work,
  target: Pick<Stored<'trash'>, 'entity' | 'recordId'>,
  { ids, ...names }: Links,
): Promise<void> {
  const entity = work.app.catalog.entities[names.entity];
  const field = entity && findField(entity, names.field);
  if (!entity || field?.reference?.entity !== target.entity) return;
  const rows = await rowsById(work, entity, everyRow(work.db, entity), ids);
  const drafts = [...rows.values()].map((previous) => ({
    previous,
    values: { [field.name]: withLink(field, previous[field.name], target.recordId) },
  }));
  await updateRows(work, entity, drafts);
  const gone = ids.filter((id) => !rows.has(id));
  await relinkInTrash(work.db, entity, field, gone, target.recordId);
}
