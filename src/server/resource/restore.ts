/** Brings a row back from the trash as a create under its old id, so the entity's rules and constraints all hold. */
import { findField, type Entity } from '../../contract/catalog';
import { entityNamed } from '../../contract/entities';
import { allows } from '../../contract/permissions';
import type { SystemEvent } from '../core/events';
import { conflict, Failure } from '../core/failure';
import type { Work } from '../core/work';
import type { Columns, Stored } from '../store/database';
import { everyRow, existingIds } from './read';
import { referrersOf } from './remove';
import { createRecords } from './requests';
import { idsIn, storedFields, type Row, type Values } from './rows';
import { insertRows } from './save';
import { findInTrash } from './trash-list';

type Entry = Stored<'trash'>;

/** The row may be older than a rename or a new field. */
function valuesOf(entity: Entity, entry: Entry): Values {
  const content = JSON.parse(entry.content) as Columns;
  const values = storedFields(entity).map(({ name, renamedFrom = [] }) => [
    name,
    content[[name, ...renamedFrom].find((known) => known in content) ?? name],
  ]);
  return { ...(Object.fromEntries(values) as Values), updatedAt: undefined };
}

async function missingParent(work: Work, target: Entity, id: number, param: string): Promise<Failure> {
  const maySee = ['read', 'delete'].every((action) => allows(work.actor, `${target.module}.${action}`));
  const entry = maySee && (await findInTrash(work, target, id).catch(() => undefined));
  const args = { entity: target.name, usedBy: target.label.en, name: entry ? entry.title : `#${id}` };
  return conflict({ msg: entry ? 'RESTORE_PARENT_IN_TRASH' : 'RESTORE_PARENT_GONE', param, args });
}

/** A reference to something that has gone meanwhile is dropped if it would have been cleared, and refused otherwise. */
async function settleReferences(work: Work, entity: Entity, values: Values): Promise<void> {
  for (const { name, kind, reference } of storedFields(entity)) {
    const ids = idsIn(values[name]);
    if (!reference || name === 'creatorId' || ids.length === 0) continue;
    const target = entityNamed(reference.entity);
    const found = await existingIds(everyRow(work.db, target), ids);
    const missing = ids.find((id) => !found.has(id));
    if (missing === undefined) continue;
    if (!['clear', 'keep'].includes(reference.onDelete)) throw await missingParent(work, target, missing, name);
    values[name] = kind === 'references' ? ids.filter((id) => found.has(id)) : null;
  }
}

/** Says which value is taken, since the person cannot see the deleted row's fields. */
function explained(error: unknown, entity: Entity, values: Values): unknown {
  const issue = error instanceof Failure && error.status === 409 ? error.issues[0] : undefined;
  const field = findField(entity, issue?.param ?? '');
  if (!field?.uniqueWithin || field.sensitive) return error;
  const args = { entity: entity.name, usedBy: entity.label.en, value: String(values[field.name]) };
  return conflict({ msg: 'RESTORE_CLASH', param: field.name, args });
}

/** What a cascade took along entered the trash after its parent did; what was deleted by itself, before. */
async function takenAlong(work: Work, parent: Entity, { recordId, id }: Entry): Promise<[Entity, Entry][]> {
  const found: [Entity, Entry][] = [];
  for (const { entity, field } of referrersOf(parent)) {
    if (field.reference?.onDelete !== 'cascade') continue;
    const later = work.db.selectFrom('trash').selectAll().where('entity', '=', entity.name).where('id', '>', id);
    for (const entry of await later.orderBy('recordId').execute())
      if (idsIn(valuesOf(entity, entry)[field.name]).includes(recordId)) found.push([entity, entry]);
  }
  return found;
}

async function bringBack(work: Work, entity: Entity, entry: Entry, insert: typeof insertRows): Promise<Row> {
  const values = valuesOf(entity, entry);
  await settleReferences(work, entity, values);
  const record = (event: SystemEvent): void => {
    const isOwn = event.action === 'create' && event.objectType === entity.name && event.objectId === entry.recordId;
    const description = `Restored ${entity.singular.en} ${entry.title}`;
    work.record(isOwn ? { ...event, action: 'restore', description } : event);
  };
  const [row] = await insert({ ...work, record }, entity, [{ ...values }]).catch((error: unknown) => {
    throw explained(error, entity, values);
  });
  await work.db.deleteFrom('trash').where('id', '=', entry.id).execute();
  for (const [child, childEntry] of await takenAlong(work, entity, entry))
    await tryToBringBack(work, child, childEntry);
  return row as Row;
}

/** A row that went with its parent needed no permission to go. If it cannot come back yet, it stays in the trash. */
async function tryToBringBack(work: Work, entity: Entity, entry: Entry): Promise<void> {
  if ((await existingIds(everyRow(work.db, entity), [entry.recordId])).size > 0) return;
  await bringBack(work, entity, entry, insertRows).catch((error: unknown) => {
    if (!(error instanceof Failure && error.message.startsWith('RESTORE_'))) throw error;
  });
}

export async function restoreRecord(work: Work, entity: Entity, id: number): Promise<Row> {
  return bringBack(work, entity, await findInTrash(work, entity, id), createRecords);
}
