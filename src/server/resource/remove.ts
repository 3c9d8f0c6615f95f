import type { Entity, Field } from '../../contract/catalog';
import { joinTable } from '../../contract/storage';
import { catalog } from '../../contract/entities';
import { conflict } from '../core/failure';
import type { Work } from '../core/work';
import { chunks, untyped, type Db } from '../store/database';
import { recordChanges } from './change-events';
import { countRows, everyRow, fetchRows, type RowQuery } from './read';
import { filesOf, idsIn, storedFields, type Row } from './rows';
import { rulesOf } from './rules';
import { updateRows } from './save';
import { forgetFiles } from './stored-files';
import { moveToTrash } from './trash';
import { keysOf } from './upload';

export function referrersOf(target: Entity): { entity: Entity; field: Field }[] {
  return Object.values(catalog.entities).flatMap((entity) =>
    storedFields(entity)
      .filter(({ reference }) => reference?.entity === target.name && reference.onDelete !== 'keep')
      .map((field) => ({ entity, field })),
  );
}

function pointingAt(db: Db, entity: Entity, field: Field, ids: number[]): RowQuery {
  if (field.kind === 'reference') return everyRow(db, entity).where(field.name, 'in', ids);
  const owners = untyped(db)
    .selectFrom(joinTable(entity.name, field.name))
    .select('ownerId')
    .where('targetId', 'in', ids);
  return everyRow(db, entity).where('id', 'in', owners);
}

/** Cascades and clears first, since they may take away the rows that would restrict. */
async function releaseReferrers(work: Work, target: Entity, ids: number[], toTrash: boolean): Promise<void> {
  const restricts = ({ field }: { field: Field }): number => Number(field.reference?.onDelete === 'restrict');
  for (const { entity, field } of referrersOf(target).sort((a, b) => restricts(a) - restricts(b))) {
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
      await deleteRows(work, entity, rows, { toTrash: toTrash && entity.trash, cascaded: true });
      continue;
    }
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
  const allRules = rulesOf(work.app, entity);
  for (const rules of allRules) for (const row of rows) await rules.beforeDelete?.({ work, row, cascaded });
  await recordChanges(
    work,
    entity,
    'delete',
    rows.map((before) => ({ before })),
  );
  if (toTrash) await moveToTrash(work, entity, rows);
  else await forgetFiles(work, rows.flatMap((row) => filesOf(entity, row)).flatMap(keysOf));
  // The rows go first, so that those which point at each other neither hold each other back nor cascade in a circle.
  const batches = [...chunks(rows.map(({ id }) => id))];
  for (const ids of batches) await untyped(work.db).deleteFrom(entity.name).where('id', 'in', ids).execute();
  for (const ids of batches) await releaseReferrers(work, entity, ids, toTrash);
  for (const rules of allRules) for (const row of rows) await rules.afterDelete?.({ work, row, cascaded });
}
