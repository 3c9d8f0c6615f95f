import type { Entity, Field } from '../../contract/catalog';
import { joinTable } from '../../contract/storage';
import type { App } from '../core/app';
import { conflict } from '../core/failure';
import type { Work } from '../core/work';
import { chunks, untyped, type Db } from '../store/database';
import { spareWaitingRows, spareWaitingValues } from './absent-modules';
import { recordChanges } from './change-events';
import { beforeDeleting } from './import/other-writes';
import { countRows, everyRow, fetchRows, type RowQuery } from './read';
import { filesOf, idsIn, storedFields, type Row } from './rows';
import { rulesOf } from './rules';
import { updateRows } from './save';
import { forgetFiles } from './stored-files';
import { moveToTrash } from './trash';
import { keepLinks } from './trash-links';
import { keysOf } from './upload';

export function referrersOf(app: App, target: Entity): { entity: Entity; field: Field }[] {
  return Object.values(app.catalog.entities).flatMap((entity) =>
    storedFields(entity)
      .filter(({ reference }) => reference?.entity === target.name && reference.onDelete !== 'keep')
      .map((field) => ({ entity, field })),
  );
}

export function pointingAt(db: Db, entity: Entity, field: Field, ids: number[]): RowQuery {
  if (field.kind === 'reference') return everyRow(db, entity).where(field.name, 'in', ids);
  const owners = untyped(db)
    .selectFrom(joinTable(entity.name, field.name))
    .select('ownerId')
    .where('targetId', 'in', ids);
  return everyRow(db, entity).where('id', 'in', owners);
}

/** Cascades and clears come first, since they may take away the rows that would restrict. */
const ORDER = ['cascade', 'clear', 'restrict'];

/** Each deleted row's entry in the trash remembers which of `rows` pointed at it. */
async function keepLinksTo(
  db: Db,
  target: Entity,
  ids: number[],
  entity: Entity,
  field: Field,
  rows: Row[],
): Promise<void> {
  const pointers = new Map(ids.map((id) => [id, [] as number[]]));
  for (const row of rows) for (const id of idsIn(row[field.name])) pointers.get(id)?.push(row.id);
  for (const [id, found] of pointers)
    if (found.length > 0) await keepLinks(db, target, id, { entity: entity.name, field: field.name, ids: found });
}

async function releaseReferrers(work: Work, target: Entity, ids: number[], toTrash: boolean): Promise<void> {
  await spareWaitingRows(work, target, ids);
  const turnOf = ({ field }: { field: Field }): number => ORDER.indexOf(String(field.reference?.onDelete));
  for (const { entity, field } of referrersOf(work.app, target).sort((a, b) => turnOf(a) - turnOf(b))) {
    const users = pointingAt(work.db, entity, field, ids);
    if (field.reference?.onDelete === 'restrict') {
      const count = await countRows(users);
      if (count > 0)
        throw conflict({
          msg: field.messages?.inUse ?? 'IN_USE',
          args: { entity: entity.name, usedBy: entity.label.en, count },
        });
      continue;
    }
    const rows = await fetchRows(work.db, entity, users);
    if (rows.length === 0) continue;
    if (field.reference?.onDelete === 'cascade') {
      // Rows without a trash of their own wait there for their parent, unless they are sensitive.
      await deleteRows(work, entity, rows, { toTrash: toTrash && (entity.trash || !entity.sensitive), cascaded: true });
      continue;
    }
    if (toTrash) await keepLinksTo(work.db, target, ids, entity, field, rows);
    const rest = (row: Row): unknown =>
      field.kind === 'reference' ? null : idsIn(row[field.name]).filter((id) => !ids.includes(id));
    await updateRows(
      work,
      entity,
      rows.map((previous) => ({ previous, values: { [field.name]: rest(previous) } })),
    );
  }
}

/** Deletes rows with their rules and events. It asks for no permission: `requests.ts` does that for callers. */
export async function deleteRows(
  work: Work,
  entity: Entity,
  rows: Row[],
  { toTrash = entity.trash, cascaded = false } = {},
): Promise<void> {
  await beforeDeleting(work, entity, rows, toTrash);
  const batches = [...chunks(rows.map(({ id }) => id))];
  for (const ids of batches) await spareWaitingValues(work, entity, ids, toTrash);
  const allRules = rulesOf(work.app, entity);
  for (const rules of allRules) for (const row of rows) await rules.beforeDelete?.({ work, row, cascaded });
  const titles = await recordChanges(
    work,
    entity,
    'delete',
    rows.map((before) => ({ before })),
  );
  if (toTrash) await moveToTrash(work, entity, rows, { titles, cascaded });
  else await forgetFiles(work, rows.flatMap((row) => filesOf(entity, row)).flatMap(keysOf));
  // The rows go first, so that those which point at each other neither hold each other back nor cascade in a circle.
  for (const ids of batches) await untyped(work.db).deleteFrom(entity.name).where('id', 'in', ids).execute();
  for (const ids of batches) await releaseReferrers(work, entity, ids, toTrash);
  for (const rules of allRules) for (const row of rows) await rules.afterDelete?.({ work, row, cascaded });
}
