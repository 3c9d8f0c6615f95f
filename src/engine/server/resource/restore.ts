/** Brings a row back from the trash as a create under its old id, so the entity's rules and constraints all hold. */
import { findField, type Entity, type Field } from '../../contract/catalog';
import { allows } from '../../contract/permissions';
import type { SystemEvent } from '../core/events';
import { conflict, Failure } from '../core/failure';
import type { Work } from '../core/work';
import { untyped, type Stored } from '../store/database';
import { demandWholeReturn } from './absent-modules';
import { everyRow, existingIds } from './read';
import { createRecords } from './requests';
import { idsIn, storedFields, type Values } from './rows';
import { insertRows } from './save';
import { openedValuesOf } from './trash';
import { keepLinks } from './trash-links';
import { findInTrash } from './trash-list';

type Entry = Stored<'trash'>;

/** An entry on its way back. `values` hold no reference to what has gone meanwhile: those are in `missing`. */
interface Returning {
  entry: Entry;
  values: Values;
  missing: { field: Field; target: Entity; id: number }[];
}

async function prepare(work: Work, entity: Entity, entries: Entry[]): Promise<Returning[]> {
  const batch = entries.map((entry): Returning => ({
    entry,
    values: openedValuesOf(work.app, entity, entry),
    missing: [],
  }));
  for (const field of storedFields(entity)) {
    if (!field.reference || field.implied) continue;
    const target = work.app.entity(field.reference.entity);
    const wanted = batch.flatMap(({ values }) => idsIn(values[field.name]));
    const found = await existingIds(everyRow(work.db, target), wanted);
    for (const { values, missing } of batch) {
      const ids = idsIn(values[field.name]);
      const left = ids.filter((id) => found.has(id));
      if (left.length === ids.length) continue;
      for (const id of ids) if (!found.has(id)) missing.push({ field, target, id });
      values[field.name] = field.kind === 'references' ? left : null;
    }
  }
  return batch;
}

/** A row can do without a target whose deletion it would have outlived. */
const absentParentOf = ({ missing }: Returning): Returning['missing'][number] | undefined =>
  missing.find(({ field }) => !['clear', 'keep'].includes(String(field.reference?.onDelete)));

async function missingParent(work: Work, { field, target, id }: Returning['missing'][number]): Promise<Failure> {
  const maySee = ['read', 'delete'].every((action) => allows(work.actor, `${target.module}.${action}`));
  const entry = maySee && (await findInTrash(work, target, id).catch(() => undefined));
  const args = { entity: target.name, usedBy: target.label.en, name: entry ? entry.title : `#${id}` };
  return conflict({ msg: entry ? 'RESTORE_PARENT_IN_TRASH' : 'RESTORE_PARENT_GONE', param: field.name, args });
}

/** Leaves each missing target as if it had been deleted after this row came back. */
async function noteMissing({ db }: Work, entity: Entity, { entry, missing }: Returning): Promise<void> {
  for (const { field, target, id } of missing) {
    if (field.reference?.onDelete === 'keep' && field.kind === 'reference') {
      const rows = untyped(db).updateTable(entity.name);
      await rows.set(field.name, id).where('id', '=', entry.recordId).execute();
    } else await keepLinks(db, target, id, { entity: entity.name, field: field.name, ids: [entry.recordId] });
  }
}

/** Says which value is taken, since the person cannot see the deleted row's fields. */
function explained(error: unknown, entity: Entity, batch: Returning[]): unknown {
  const issue = error instanceof Failure && error.status === 409 ? error.issues[0] : undefined;
  const field = findField(entity, issue?.param ?? '');
  if (!field?.uniqueWithin || field.sensitive) return error;
  const value = String(batch[issue?.row ?? 0]?.values[field.name]);
  const args = { entity: entity.name, usedBy: entity.label.en, value };
  return conflict({ msg: 'RESTORE_CLASH', param: field.name, args });
}

async function bringBack(work: Work, entity: Entity, batch: Returning[], insert: typeof insertRows): Promise<void> {
  const entries = batch.map(({ entry }) => entry);
  for (const entry of entries) await demandWholeReturn(work, entity, entry);
  const recordIds = new Set(entries.map(({ recordId }) => recordId));
  const record = (event: SystemEvent): void => {
    const isOwn = event.action === 'create' && event.objectType === entity.name && recordIds.has(event.objectId ?? 0);
    const description = event.description.replace(/^Created /, 'Restored ');
    work.record(isOwn ? { ...event, action: 'restore', description } : event);
  };
  const copies = batch.map(({ values }) => ({ ...values }));
  await insert({ ...work, record }, entity, copies).catch((error: unknown) => {
    throw explained(error, entity, batch);
  });
  const entryIds = entries.map(({ id }) => id);
  await work.db.deleteFrom('trash').where('id', 'in', entryIds).execute();
  for (const returning of batch) await noteMissing(work, entity, returning);
}

/**
 * Gives the entries that came back. A row that went with its parent needed no permission to go. If it cannot come back
 * yet, it stays in the trash.
 */
export async function tryToBringBack(work: Work, entity: Entity, entries: Entry[]): Promise<Entry[]> {
  const recordIds = entries.map(({ recordId }) => recordId);
  const back = await existingIds(everyRow(work.db, entity), recordIds);
  const batch = (await prepare(work, entity, entries)).filter(
    (returning) => !back.has(returning.entry.recordId) && !absentParentOf(returning),
  );
  if (batch.length === 0) return [];
  try {
    await bringBack(work, entity, batch, insertRows);
    return batch.map(({ entry }) => entry);
  } catch (error) {
    if (!(error instanceof Failure && error.message === 'RESTORE_CLASH')) throw error;
    const alone: Entry[] = [];
    if (batch.length > 1) for (const { entry } of batch) alone.push(...(await tryToBringBack(work, entity, [entry])));
    return alone;
  }
}

/** The row alone, without its links and what went with it. Needs the permission to create it. */
export async function restoreEntry(work: Work, entity: Entity, entry: Entry): Promise<void> {
  const batch = await prepare(work, entity, [entry]);
  const absent = batch.map(absentParentOf)[0];
  if (absent) throw await missingParent(work, absent);
  await bringBack(work, entity, batch, createRecords);
}
